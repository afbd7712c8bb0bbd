package tictactoe.features.twists;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedStyle;
import tictactoe.features.live.frame.Area;
import tictactoe.features.live.frame.BoardScale;
import tictactoe.features.live.frame.BoardStyle;
import tictactoe.features.live.frame.CellContent;
import tictactoe.features.live.frame.CellContent.Emphasis;
import tictactoe.features.live.frame.Colour;
import tictactoe.features.live.frame.Disc;
import tictactoe.features.live.frame.Frame;
import tictactoe.features.live.frame.Palette;
import tictactoe.features.live.frame.RulePainter.Canvas;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** Connect Four: red and yellow discs in a blue frame, and the next disc above the cursor's column. */
record DiscBoard(Palette palette, BoardScale scale) implements BoardStyle {
    /** Room for a marker between the cursor's brackets. */
    private static final int FACE_WIDTH = 5;

    /** Round discs leave gaps within their cells. At 80x24 the next one is half in its slot. */
    private static final List<BoardScale> ROUND = List.of(
            new BoardScale(13, 7, 1, 0, 0, 6),
            new BoardScale(9, 5, 1, 0, 0, 4),
            new BoardScale(5, 3, 1, 0, 0, 2),
            new BoardScale(5, 3, 1, 0, 0, 1),
            new BoardScale(4, 2, 1, 0, 0, 1));

    private static final List<BoardScale> TILES = List.of(
            new BoardScale(9, 4, 1, 1, 1, 3),
            new BoardScale(5, 2, 1, 1, 1, 1),
            new BoardScale(5, 2, 1, 1, 1, 0),
            new BoardScale(3, 1, 1, 1, 1, 0));

    private static final List<BoardScale> FLAT = List.of(new BoardScale(3, 1, 1, 0), new BoardScale(3, 1, 0, 0));

    /** The largest first. */
    static List<BoardStyle> sizes(Palette palette) {
        return Stream.concat((palette.hasGlyphs() ? ROUND : TILES).stream(), FLAT.stream())
                .<BoardStyle>map(scale -> new DiscBoard(palette, scale))
                .toList();
    }

    @Override
    public Colour colourOf(Mark side) {
        return side == Mark.X ? Colour.RED_DISC : Colour.YELLOW_DISC;
    }

    @Override
    public Colour textOn(Mark side) {
        return side == Mark.X ? Colour.LIGHT : Colour.DARK;
    }

    @Override
    public AttributedStyle cursor() {
        return palette.style(Colour.LIGHT, Colour.HOLE).bold();
    }

    @Override
    public Colour markerBackground() {
        return Colour.HOLE;
    }

    @Override
    public Area face(Area cell) {
        return cell.line(cell.height() / 2).inset(Math.max(0, cell.width() - FACE_WIDTH) / 2);
    }

    @Override
    public void paintBackground(Canvas canvas) {
        Area cells = canvas.cells();
        Area rack = cells.expanded(scale.columnGap() > 0 ? 1 : 0, scale.rim());
        int top = rack.y() - 1 - scale.head();
        Optional<Integer> nextColumn = canvas.scene().intendedMove().map(Cell::column);
        canvas.places().forEach((cell, place) -> {
            if (place.y() == cells.y()) {
                canvas.pointAt(new Area(place.x(), top, place.width(), rack.bottom() - top), cell);
                if (nextColumn.equals(Optional.of(cell.column()))) {
                    paintNextDisc(canvas, new Area(place.x(), top, place.width(), rack.y() - top));
                }
            }
        });
        canvas.frame().fill(rack, palette.style(Colour.RACK, Colour.RACK));
        if (!palette.hasColour() && scale.columnGap() > 0) {
            canvas.frame().fill(rack.line(rack.height() - 1), scale.rim() > 0 ? "=" : " ", surface());
            for (int x = 0; x < rack.width(); x += scale.cellWidth() + scale.columnGap()) {
                canvas.frame().fill(rack.column(x), "|", surface());
            }
        }
    }

    /** It covers its column's label, and the frame then covers what of a round one has no room. */
    private void paintNextDisc(Canvas canvas, Area room) {
        Mark mover = canvas.scene().game().board().toMove();
        if (room.height() == 1) {
            canvas.frame().fill(room, palette.highlight(textOn(mover), colourOf(mover)));
            canvas.frame().writeCentred(room, mover.name(), palette.highlight(textOn(mover), colourOf(mover)));
        } else {
            Area place = new Area(room.x(), room.y(), room.width(), scale.cellHeight());
            paintDisc(canvas.frame(), place, mover, Emphasis.NONE, Colour.CARD);
        }
    }

    @Override
    public void paintCell(Frame frame, Area area, CellContent content) {
        Mark mark = content.mark();
        if (mark != null) {
            paintDisc(frame, area, mark, content.emphasis(), Colour.RACK);
        } else if (!palette.hasColour()) {
            frame.writeCentred(area, ".", surface());
        } else if (area.height() == 1) {
            frame.fill(area, cursor());
            frame.writeCentred(area, scale.rowGap() == 0 ? "." : "", palette.style(Colour.FAINT_TEXT, Colour.HOLE));
        } else {
            Disc.paint(frame, area, palette, Colour.HOLE, Colour.RACK);
        }
    }

    /** Only good news fills a hole, as a red one would pass for a disc. */
    @Override
    public void paintBehindMarker(Frame frame, Area cell, Colour colour) {
        if (colour == Colour.GOOD && palette.hasColour()) {
            Disc.paint(frame, cell, palette, colour, Colour.RACK);
        }
    }

    /** Each has its letter, and a completed line has the frame lit around it. */
    private void paintDisc(Frame frame, Area area, Mark mark, Emphasis emphasis, Colour behind) {
        if (area.height() == 1) {
            paintTile(frame, area, mark, emphasis);
            return;
        }
        AttributedStyle plain = mark == Mark.X ? AttributedStyle.INVERSE : AttributedStyle.DEFAULT;
        if (palette.hasColour()) {
            Colour around = emphasis == Emphasis.WINNING_LINE ? Colour.LIGHT : behind;
            if (emphasis == Emphasis.WINNING_LINE) {
                frame.fill(area.expanded(1, scale.rowGap()), palette.style(around, around));
            }
            Disc.paint(frame, area, palette, colourOf(mark), around);
        } else {
            Disc.paintTile(frame, area, mark == Mark.X ? " " : "O", plain);
        }
        Colour embossed = mark == Mark.X ? Colour.RED_DISC_LETTER : Colour.YELLOW_DISC_LETTER;
        frame.writeCentred(
                area,
                emphasis == Emphasis.NONE ? mark.name() : emphasis.around(mark.name()),
                palette.hasColour()
                        ? palette.style(emphasis == Emphasis.NONE ? embossed : textOn(mark), colourOf(mark))
                                .bold()
                        : plain.bold());
    }
}
