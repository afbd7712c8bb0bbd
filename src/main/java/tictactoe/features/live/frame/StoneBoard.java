package tictactoe.features.live.frame;

import org.jline.utils.AttributedStyle;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The gomoku board: black and white stones on wood, with star points, and with lines if the scale has room. */
record StoneBoard(Palette palette, BoardScale scale, Rules rules) implements BoardStyle {
    @Override
    public Colour colourOf(Mark side) {
        return side == Mark.X ? Colour.DARK : Colour.LIGHT;
    }

    @Override
    public AttributedStyle surface() {
        return palette.style(Colour.WOOD_LINES, Colour.WOOD);
    }

    @Override
    public AttributedStyle lastMoveBrackets() {
        return palette.style(Colour.LIGHT, Colour.BAD).bold();
    }

    @Override
    public AttributedStyle cursor() {
        return palette.highlight(Colour.LIGHT, Colour.SELECTION);
    }

    @Override
    public void paintLines(Frame frame, Area cells) {
        if (scale.gap() > 0) {
            for (int x = 1; x < cells.width(); x += scale.cellWidth() + 1) {
                frame.fill(cells.column(x), "|", surface());
            }
            for (int line = 0; line < cells.height(); line += 2) {
                frame.fill(cells.inset(1).line(line), "-", surface());
            }
        }
    }

    @Override
    public void paintCell(Frame frame, Area area, CellContent content) {
        Mark mark = content.mark();
        if (mark != null) {
            paintStone(frame, area, mark, content.emphasis());
        } else if (isStarPoint(content.cell())) {
            frame.writeCentred(
                    area, "+", palette.style(Colour.DARK, Colour.WOOD).bold());
        } else {
            frame.writeCentred(area, scale.gap() > 0 ? "|" : ".", surface());
        }
    }

    /** The centre, and a point near each corner. From 19x19 on, there is also one on each side. */
    private boolean isStarPoint(Cell cell) {
        int margin = Math.min(rules.rows(), rules.columns()) >= 13 ? 4 : 3;
        boolean outerRow = cell.row() == margin || cell.row() == rules.rows() + 1 - margin;
        boolean outerColumn = cell.column() == margin || cell.column() == rules.columns() + 1 - margin;
        boolean middleRow = 2 * cell.row() == rules.rows() + 1;
        boolean middleColumn = 2 * cell.column() == rules.columns() + 1;
        return rules.longerSide() >= 19
                ? (outerRow || middleRow) && (outerColumn || middleColumn)
                : (outerRow && outerColumn) || (middleRow && middleColumn);
    }
}
