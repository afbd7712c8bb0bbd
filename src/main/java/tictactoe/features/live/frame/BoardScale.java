package tictactoe.features.live.frame;

/**
 * One size in which a board can be drawn. Its width and height include the labels at the left and the top.
 *
 * @param columnGap the columns between two cells
 * @param rowGap the lines between two cells
 * @param rim the lines that a border takes above the cells, and again below them
 * @param head the lines kept free above the labels
 */
public record BoardScale(int cellWidth, int cellHeight, int columnGap, int rowGap, int rim, int head) {
    static final int LABEL_WIDTH = 3;

    /** With no border. */
    public BoardScale(int cellWidth, int cellHeight, int columnGap, int rowGap) {
        this(cellWidth, cellHeight, columnGap, rowGap, 0, 0);
    }

    /** The lines above the first row of cells. */
    int top() {
        return head + 1 + rim;
    }

    int width(int columns) {
        return LABEL_WIDTH + columns * (cellWidth + columnGap) - columnGap;
    }

    int height(int rows) {
        return top() + rows * (cellHeight + rowGap) - rowGap + rim;
    }

    int columnsWithin(int width) {
        return (width - width(0)) / (cellWidth + columnGap);
    }

    int rowsWithin(int height) {
        return (height - height(0)) / (cellHeight + rowGap);
    }

    /** What so many cells fill of a board's area. */
    Area cells(Area board, int rows, int columns) {
        return new Area(
                board.x() + LABEL_WIDTH, board.y() + top(), width(columns) - LABEL_WIDTH, height(rows) - top() - rim);
    }

    /** The place of a cell, counted from 0, on a board whose cells fill an area. */
    Area cell(Area cells, int row, int column) {
        return new Area(
                cells.x() + column * (cellWidth + columnGap),
                cells.y() + row * (cellHeight + rowGap),
                cellWidth,
                cellHeight);
    }
}
