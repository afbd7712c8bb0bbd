package tictactoe.features.live.frame;

import java.util.List;
import org.jline.utils.AttributedStyle;
import tictactoe.features.live.frame.CellContent.Emphasis;
import tictactoe.features.live.frame.RulePainter.Canvas;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The gomoku board: black and white stones on wood, with star points, and with lines if the scale has room. */
record StoneBoard(Palette palette, BoardScale scale, Rules rules) implements BoardStyle {
    /** A round stone leaves a gap within its cell. */
    private static final BoardScale ROUND = new BoardScale(4, 2, 1, 0);

    private static final BoardScale SPACED = new BoardScale(3, 1, 1, 1);
    private static final BoardScale COMPACT = new BoardScale(3, 1, 0, 0);

    /** The larger first. */
    static List<BoardStyle> sizes(Palette palette, Rules rules) {
        return List.of(
                new StoneBoard(palette, palette.hasGlyphs() ? ROUND : SPACED, rules),
                new StoneBoard(palette, COMPACT, rules));
    }

    @Override
    public Colour colourOf(Mark side) {
        return side == Mark.X ? Colour.DARK : Colour.LIGHT;
    }

    @Override
    public AttributedStyle surface() {
        return palette.style(Colour.WOOD_LABELS, Colour.WOOD);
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
    public Colour markerBackground() {
        return Colour.SHADOW;
    }

    /** The cursor's brackets stand beside a round stone. */
    @Override
    public Area face(Area cell) {
        return scale.equals(ROUND) ? cell.line(1).expanded(1, 0) : cell;
    }

    @Override
    public void paintBackground(Canvas canvas) {
        Frame frame = canvas.frame();
        Area cells = canvas.cells();
        if (scale.equals(ROUND)) {
            canvas.places().values().forEach(place -> paintCrossing(frame, place.expanded(1, 0), cells, lines()));
        } else if (scale.equals(SPACED)) {
            for (int x = 1; x < cells.width(); x += scale.cellWidth() + 1) {
                frame.fill(cells.column(x), "|", lines());
            }
            for (int line = 0; line < cells.height(); line += 2) {
                frame.fill(cells.inset(1).line(line), "-", lines());
            }
        }
    }

    /** Round stones lie between characters, so their lines are an underline and the left edge of a block. */
    private static void paintCrossing(Frame frame, Area arms, Area cells, AttributedStyle ink) {
        int middle = arms.x() + arms.width() / 2;
        for (int x = Math.max(arms.x(), cells.x() + 2); x < Math.min(arms.right(), cells.right() - 2); x++) {
            frame.write(x, arms.y(), " ", ink.underline());
        }
        if (arms.y() > cells.y()) {
            frame.write(middle, arms.y(), "▏", middle < cells.right() - 2 ? ink.underline() : ink);
        }
        if (arms.bottom() < cells.bottom()) {
            frame.write(middle, arms.y() + 1, "▏", ink);
        }
    }

    private AttributedStyle lines() {
        return palette.style(Colour.WOOD_LINES, Colour.WOOD);
    }

    @Override
    public void paintCell(Frame frame, Area area, CellContent content) {
        Mark mark = content.mark();
        Colour behind = content.cursor() ? Colour.SELECTION : behind(content.emphasis());
        if (scale.equals(ROUND) && behind != Colour.WOOD) {
            frame.fill(area.expanded(1, 0), palette.style(Colour.LIGHT, behind));
        } else if (mark == null) {
            paintPoint(frame, area, isStarPoint(content.cell()));
        }
        if (mark == null) {
            return;
        }
        if (scale.equals(ROUND)) {
            paintRound(frame, area, mark, behind);
        } else if (scale.equals(COMPACT) && palette.hasColour()) {
            paintSmall(frame, area, mark, content.emphasis());
        } else {
            paintTile(frame, area, mark, content.emphasis());
        }
    }

    private void paintPoint(Frame frame, Area area, boolean star) {
        AttributedStyle dark = palette.style(Colour.DARK, Colour.WOOD);
        if (scale.equals(ROUND) && star) {
            paintCrossing(frame, area.inset(1), area.expanded(2, 1), dark);
        } else if (star) {
            frame.writeCentred(area, "+", dark.bold());
        } else if (!scale.equals(ROUND)) {
            frame.writeCentred(area, scale.equals(SPACED) ? "|" : palette.hasGlyphs() ? "·" : ".", lines());
        }
    }

    @Override
    public void paintBehindMarker(Frame frame, Area cell, Colour colour) {
        if (scale.equals(ROUND)) {
            Disc.paint(frame, cell, palette, colour, Colour.WOOD);
        }
    }

    private void paintRound(Frame frame, Area area, Mark mark, Colour behind) {
        Disc.paint(frame, area, palette, colourOf(mark), behind);
        Colour engraved = mark == Mark.X ? Colour.CARD_RAISED : Colour.FAINT_TEXT;
        frame.writeCentred(area, mark.name(), palette.style(engraved, colourOf(mark)));
    }

    /** Tiles would merge into bars here. Among eight colours white does not show on wood, so there it keeps one. */
    private void paintSmall(Frame frame, Area area, Mark mark, Emphasis emphasis) {
        String stone = !palette.hasGlyphs() ? mark.name() : mark == Mark.X ? "●" : "◉";
        frame.writeCentred(area, emphasis.around(" "), palette.highlight(Colour.LIGHT, behind(emphasis)));
        frame.writeCentred(
                area,
                stone,
                palette.hasShades() || mark == Mark.X
                        ? palette.style(colourOf(mark), behind(emphasis)).bold()
                        : palette.style(textOn(mark), colourOf(mark)));
    }

    /** The last move and a completed line lie on a patch of colour. */
    private static Colour behind(Emphasis emphasis) {
        return switch (emphasis) {
            case NONE -> Colour.WOOD;
            case LAST_MOVE -> Colour.BAD;
            case WINNING_LINE -> Colour.GOOD;
        };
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
