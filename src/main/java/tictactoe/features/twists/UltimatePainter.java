package tictactoe.features.twists;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import tictactoe.features.live.frame.Area;
import tictactoe.features.live.frame.BoardStyle;
import tictactoe.features.live.frame.CellContent;
import tictactoe.features.live.frame.Colour;
import tictactoe.features.live.frame.Frame;
import tictactoe.features.live.frame.LargeMark;
import tictactoe.features.live.frame.Palette;
import tictactoe.features.live.frame.RuledBoard;
import tictactoe.features.live.frame.Scene;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Ultimate;

/**
 * Turns a painted 9x9 board into nine small ones. Those that can be played in are lit, and have a dot on each free cell.
 * One that is won becomes its owner's mark. An outline shows where the move under the cursor would send the opponent.
 *
 * @param places where each visible cell is
 */
record UltimatePainter(Frame frame, BoardStyle style, Scene scene, Map<Cell, Area> places) {
    /** The area is what the visible cells fill. */
    void paint(Area all) {
        Board board = scene.game().board();
        List<Cell> legal = scene.game().isOver() ? List.of() : board.legalCells();
        if (hasGaps() && style.palette().hasShades()) {
            frame.fill(all.expanded(1, 1), onDivider(Colour.DARK));
        }
        for (Cell small : Ultimate.PLACES) {
            boolean lit = cellsOf(small).stream().anyMatch(legal::contains);
            areaOf(small)
                    .ifPresent(area -> Ultimate.owner(board, small)
                            .ifPresentOrElse(
                                    owner -> paintWon(area, owner, cellsOf(small)),
                                    () -> paintUndecided(area, small, lit)));
        }
        scene.intendedMove()
                .map(board::play)
                .filter(after -> !after.outcome().isOver())
                .flatMap(after -> Ultimate.sentTo(after).map(this::areaOf).orElse(Optional.of(all)))
                .ifPresent(this::paintOutline);
    }

    private boolean hasGaps() {
        return style.scale().columnGap() > 0;
    }

    private static List<Cell> cellsOf(Cell small) {
        return Ultimate.PLACES.stream()
                .map(place -> Ultimate.cellAt(small, place))
                .toList();
    }

    /** What is visible of a small board. */
    private Optional<Area> areaOf(Cell small) {
        return cellsOf(small).stream()
                .map(places::get)
                .filter(Objects::nonNull)
                .reduce((first, last) ->
                        new Area(first.x(), first.y(), last.right() - first.x(), last.bottom() - first.y()));
    }

    /**
     * Without shades to part the small boards, only the lines between them stay. With no room for lines, every other one
     * has another shade.
     */
    private void paintUndecided(Area area, Cell small, boolean lit) {
        boolean raised = !hasGaps() && (small.row() + small.column()) % 2 == 0;
        Colour background = lit ? Colour.OPEN_BOARD : raised ? Colour.CARD_RAISED : Colour.CARD;
        AttributedStyle lines = style.palette().style(lit ? Colour.CARD_LINES : Colour.CARD_RAISED, background);
        frame.fill(area, lines);
        if (hasGaps() && style.palette().hasShades()) {
            RuledBoard.paintLines(frame, area, style.scale(), lines);
        }
        for (Cell cell : cellsOf(small)) {
            Area place = places.get(cell);
            if (place != null) {
                frame.fill(place, lines);
                paintCell(place, CellContent.of(scene, cell), lit, background);
            }
        }
    }

    private void paintCell(Area place, CellContent content, boolean lit, Colour background) {
        Mark mark = content.mark();
        if (mark == null) {
            String sign = style.palette().hasShades() ? (lit ? "." : " ") : (lit ? "_" : ".");
            frame.writeCentred(place, sign, style.palette().style(Colour.LIGHT, background));
        } else if (place.height() > 1 && content.emphasis() == CellContent.Emphasis.NONE) {
            LargeMark.paint(
                    frame, place, mark, mark.name(), style.palette().style(style.colourOf(mark), style.colourOf(mark)));
        } else {
            style.paintCell(frame, place, content);
        }
    }

    private void paintWon(Area area, Mark owner, List<Cell> cells) {
        boolean winsTheGame = cells.stream().anyMatch(scene.game().board().winningCells()::contains);
        boolean justWon = scene.game().lastMove().filter(cells::contains).isPresent();
        Palette palette = style.palette();
        Colour colour = style.colourOf(owner);
        AttributedStyle back = winsTheGame
                ? palette.highlight(style.textOn(owner), colour)
                : palette.style(Colour.TEXT, justWon ? Colour.CARD_RAISED : Colour.CARD);
        Colour stroke = winsTheGame ? Colour.LIGHT : colour;
        if (area.height() >= 5 && area.width() >= 11) {
            frame.fill(area, back);
            Area square = new Area(area.x(), area.middleLine() - side(area) / 2, area.width(), side(area));
            LargeMark.paint(
                    frame,
                    square,
                    owner,
                    owner.name(),
                    palette.hasColour() ? palette.style(stroke, stroke) : back.bold());
        } else {
            frame.fill(
                    area,
                    owner.name(),
                    winsTheGame
                            ? palette.highlight(Colour.LIGHT, Colour.GOOD)
                            : palette.style(style.textOn(owner), colour));
        }
    }

    /** The height of the largest mark that fits. */
    private static int side(Area area) {
        return area.height() >= 11 && area.width() >= 18 ? 11 : 5;
    }

    /** In the gap around an area. With no gap, its sides stand in the blank margins of the outer cells. */
    private void paintOutline(Area area) {
        AttributedStyle ink = onDivider(Colour.ACCENT).bold();
        if (!hasGaps()) {
            frame.fill(area.column(0), "#", ink);
            frame.fill(area.column(area.width() - 1), "#", ink);
            return;
        }
        Area ring = area.expanded(1, 1);
        String parts = style.palette().hasGlyphs() ? "┏━┓┃ ┃┗━┛" : "#### ####";
        for (int line = 0; line < ring.height(); line++) {
            int first = line == 0 ? 0 : line < ring.height() - 1 ? 3 : 6;
            if (first != 3) {
                frame.fill(ring.line(line), parts.substring(first + 1, first + 2), ink);
            }
            frame.fill(ring.line(line).column(0), parts.substring(first, first + 1), ink);
            frame.fill(ring.line(line).column(ring.width() - 1), parts.substring(first + 2, first + 3), ink);
        }
    }

    private AttributedStyle onDivider(Colour text) {
        return style.palette().style(text, Colour.DARK);
    }
}
