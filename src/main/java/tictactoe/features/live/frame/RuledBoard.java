package tictactoe.features.live.frame;

import org.jline.utils.AttributedStyle;
import tictactoe.rules.Mark;

/** The tic-tac-toe board: marks as large as their cells allow, between lines of {@code |} and {@code ---}. */
record RuledBoard(Palette palette, BoardScale scale) implements BoardStyle {
    @Override
    public Colour colourOf(Mark side) {
        return side == Mark.X ? Colour.CROSS : Colour.NOUGHT;
    }

    @Override
    public AttributedStyle surface() {
        return palette.style(Colour.FAINT_TEXT, Colour.CARD);
    }

    @Override
    public AttributedStyle lastMoveBrackets() {
        return palette.style(Colour.DARK, Colour.LIGHT).bold();
    }

    @Override
    public AttributedStyle cursor() {
        return palette.highlight(Colour.DARK, Colour.ACCENT);
    }

    @Override
    public void paintLines(Frame frame, Area cells) {
        AttributedStyle lines = palette.style(Colour.CARD_LINES, Colour.CARD);
        frame.fill(cells, "-", lines);
        for (int x = scale.cellWidth(); x < cells.width(); x += scale.cellWidth() + 1) {
            frame.fill(cells.column(x), "|", lines);
        }
    }

    @Override
    public void paintCell(Frame frame, Area area, CellContent content) {
        Mark mark = content.mark();
        if (mark != null && area.height() == 1) {
            paintStone(frame, area, mark, content.emphasis());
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
