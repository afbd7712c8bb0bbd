package tictactoe.features.live.frame;

import java.util.ArrayList;
import java.util.List;
import tictactoe.rules.Rules;

/**
 * One size in which a board can be drawn. Its width and height include the labels at the left and the top.
 *
 * @param ruled whether marks stand between lines, or else stones on a wooden board
 * @param gap the columns and lines between two cells
 */
public record BoardScale(boolean ruled, int cellWidth, int cellHeight, int gap) {
    static final int LABEL_WIDTH = 3;
    static final BoardScale COMPACT = new BoardScale(false, 3, 1, 0);

    /** On a larger board the lines between the cells make diagonals hard to see. */
    private static final int LARGEST_RULED = 9;

    private static final int TALLEST_CELL = 11;

    /** The sizes that suit a board, the largest first. */
    static List<BoardScale> choices(Rules rules) {
        if (rules.longerSide() > LARGEST_RULED) {
            return List.of(new BoardScale(false, 3, 1, 1), COMPACT);
        }
        List<BoardScale> scales = new ArrayList<>();
        for (int height = TALLEST_CELL; height > 1; height -= 2) {
            // A character is about twice as high as it is wide.
            scales.add(new BoardScale(true, 2 * height + 2, height, 1));
        }
        scales.add(smallest(rules));
        scales.add(COMPACT);
        return scales;
    }

    /** The smallest size that keeps a board's usual look. */
    static BoardScale smallest(Rules rules) {
        return rules.longerSide() > LARGEST_RULED ? COMPACT : new BoardScale(true, 3, 1, 1);
    }

    int width(int columns) {
        return LABEL_WIDTH + columns * (cellWidth + gap) - gap;
    }

    int height(int rows) {
        return 1 + rows * (cellHeight + gap) - gap;
    }

    int columnsWithin(int width) {
        return (width - LABEL_WIDTH + gap) / (cellWidth + gap);
    }

    int rowsWithin(int height) {
        return (height - 1 + gap) / (cellHeight + gap);
    }

    /** The place of a cell, counted from 0, on a board whose cells fill an area. */
    Area cell(Area cells, int row, int column) {
        return new Area(
                cells.x() + column * (cellWidth + gap), cells.y() + row * (cellHeight + gap), cellWidth, cellHeight);
    }

    BoardStyle style(Palette palette, Rules rules) {
        return ruled ? new RuledBoard(palette, this) : new StoneBoard(palette, this, rules);
    }
}
