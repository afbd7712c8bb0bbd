package tictactoe.features.live.frame;

import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedStyle;
import tictactoe.features.live.frame.RulePainter.Canvas;
import tictactoe.rules.Mark;

/** The tic-tac-toe board: marks as large as their cells allow, between lines of {@code |} and {@code ---}. */
public record RuledBoard(Palette palette, BoardScale scale) implements BoardStyle {
    /** The largest first. A character is about twice as high as it is wide. */
    public static List<BoardStyle> sizes(Palette palette, int rim) {
        return IntStream.of(11, 9, 7, 5, 3, 1)
                .mapToObj(height -> new BoardScale(height == 1 ? 3 : 2 * height + 2, height, 1, 1, rim, 0))
                .<BoardStyle>map(scale -> new RuledBoard(palette, scale))
                .toList();
    }

    @Override
    public Colour colourOf(Mark side) {
        return side == Mark.X ? Colour.CROSS : Colour.NOUGHT;
    }

    @Override
    public void paintBackground(Canvas canvas) {
        paintLines(canvas.frame(), canvas.cells(), scale, palette.style(Colour.CARD_LINES, Colour.CARD));
    }

    /** All over an area, for the cells to cover. */
    public static void paintLines(Frame frame, Area cells, BoardScale scale, AttributedStyle lines) {
        frame.fill(cells, "-", lines);
        for (int x = scale.cellWidth(); x < cells.width(); x += scale.cellWidth() + 1) {
            frame.fill(cells.column(x), "|", lines);
        }
    }

    @Override
    public void paintCell(Frame frame, Area area, CellContent content) {
        Mark mark = content.mark();
        if (mark != null && area.height() == 1) {
            paintTile(frame, area, mark, content.emphasis());
        } else if (mark != null) {
            paintLarge(frame, area, mark, content.emphasis());
        } else {
            frame.fill(area, surface());
        }
    }

    /** A winning mark swaps its colour with its cell's. Brackets stand in for shades that the terminal lacks. */
    private void paintLarge(Frame frame, Area area, Mark mark, CellContent.Emphasis emphasis) {
        AttributedStyle cell = switch (emphasis) {
            case NONE -> palette.style(Colour.TEXT, Colour.CARD);
            case LAST_MOVE -> palette.style(Colour.TEXT, Colour.CARD_RAISED);
            case WINNING_LINE -> palette.highlight(Colour.LIGHT, colourOf(mark));
        };
        frame.fill(area, cell);
        if (!palette.hasShades()) {
            frame.fill(area.column(0), emphasis.left, cell);
            frame.fill(area.column(area.width() - 1), emphasis.right, cell);
        }
        Colour stroke = emphasis == CellContent.Emphasis.WINNING_LINE ? Colour.LIGHT : colourOf(mark);
        LargeMark.paint(
                frame, area, mark, mark.name(), palette.hasColour() ? palette.style(stroke, stroke) : cell.bold());
    }
}
