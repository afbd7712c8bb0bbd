package tictactoe.features.twists;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jline.utils.AttributedStyle;
import tictactoe.features.live.frame.Area;
import tictactoe.features.live.frame.BoardScale;
import tictactoe.features.live.frame.BoardStyle;
import tictactoe.features.live.frame.CellContent;
import tictactoe.features.live.frame.Colour;
import tictactoe.features.live.frame.Frame;
import tictactoe.features.live.frame.LargeMark;
import tictactoe.features.live.frame.Palette;
import tictactoe.features.live.frame.Scene;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Ultimate;

/**
 * Turns a painted 9x9 board into nine small ones. Those that can be played in are lit, and have a dot on each free cell.
 * One that is won becomes its owner's mark.
 *
 * @param places where each visible cell is
 */
record UltimatePainter(Frame frame, BoardScale scale, BoardStyle style, Scene scene, Map<Cell, Area> places) {
    void paint() {
        Board board = scene.game().board();
        List<Cell> legal = scene.game().isOver() ? List.of() : board.legalCells();
        for (Cell small : Ultimate.PLACES) {
            List<Cell> cells = Ultimate.PLACES.stream()
                    .map(place -> Ultimate.cellAt(small, place))
                    .toList();
            List<Area> visible =
                    cells.stream().map(places::get).filter(Objects::nonNull).toList();
            if (visible.isEmpty()) {
                continue;
            }
            Area first = visible.get(0);
            Area last = visible.get(visible.size() - 1);
            Area area = new Area(first.x(), first.y(), last.right() - first.x(), last.bottom() - first.y());
            Optional<Mark> owner = Ultimate.owner(board, small);
            if (owner.isPresent()) {
                paintWon(area, owner.get(), cells);
            } else {
                paintUndecided(
                        area, cells, cells.stream().anyMatch(legal::contains), (small.row() + small.column()) % 2 == 0);
            }
            paintDividers(area);
        }
    }

    /** Where there is no room for dividers, every other small board has another shade. */
    private void paintUndecided(Area area, List<Cell> cells, boolean lit, boolean even) {
        Colour background = lit ? Colour.OPEN_BOARD : scale.gap() == 0 && even ? Colour.CARD_RAISED : Colour.CARD;
        AttributedStyle lines = style.palette()
                .style(lit || !style.palette().hasShades() ? Colour.CARD_LINES : Colour.CARD_RAISED, background);
        frame.fill(area, scale.gap() > 0 ? "-" : " ", lines);
        for (int x = scale.cellWidth(); x < area.width() && scale.gap() > 0; x += scale.cellWidth() + 1) {
            frame.fill(area.column(x), "|", lines);
        }
        for (Cell cell : cells) {
            Area place = places.get(cell);
            CellContent content = CellContent.of(scene, cell);
            if (place != null) {
                frame.fill(place, lines);
                paintCell(place, content, lit, background);
            }
        }
    }

    private void paintCell(Area place, CellContent content, boolean lit, Colour background) {
        Mark mark = content.mark();
        if (mark == null) {
            frame.writeCentred(place, lit ? "." : " ", style.palette().style(Colour.LIGHT, background));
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

    /** Left of and above each small board, where a cell of another one is visible. */
    private void paintDividers(Area area) {
        Palette palette = style.palette();
        Colour colour = palette.hasShades() ? Colour.DARK : Colour.CARD_LINES;
        AttributedStyle solid = palette.style(colour, colour);
        boolean left = places.values().stream().anyMatch(place -> place.x() < area.x());
        boolean above = places.values().stream().anyMatch(place -> place.y() < area.y());
        if (scale.gap() > 0 && above) {
            frame.fill(new Area(area.x(), area.y() - 1, area.width(), 1), "#", solid);
        }
        if (scale.gap() > 0 && left) {
            frame.fill(
                    new Area(area.x() - 1, area.y() - (above ? 1 : 0), 1, area.height() + (above ? 1 : 0)), "#", solid);
        }
    }
}
