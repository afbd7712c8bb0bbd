package tictactoe.features.live.screen;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** Markers that show whose a mark is and when it comes, such as {@code X1} and {@code O12}. */
public final class Markers {
    /** A marker has room for two digits. */
    private static final int TOO_LARGE = 100;

    private Markers() {}

    /** For moves that would follow on a board. Where marks vanish, a cell shows the first move on it. */
    public static Map<Cell, Marker> ofLine(Board board, List<Cell> line) {
        Map<Cell, Marker> markers = new LinkedHashMap<>();
        Mark mark = board.toMove();
        int number = 0;
        for (Cell cell : line) {
            markers.putIfAbsent(cell, new Marker.Step(mark, ++number));
            mark = mark.opponent();
        }
        markers.remove(Cell.PASS);
        return markers;
    }

    /** For the turns that led to the last one, which keeps its brackets. No number stands twice. */
    public static Map<Cell, Marker> ofMoves(List<Game> turns) {
        Map<Cell, Marker> markers = new LinkedHashMap<>();
        for (int number = turns.size() - 1; number > Math.max(0, turns.size() - TOO_LARGE); number--) {
            Game turn = turns.get(number - 1);
            Marker marker = new Marker.MoveNumber(turn.board().toMove().opponent(), number);
            turn.lastMove().ifPresent(cell -> markers.put(cell, marker));
        }
        return markers;
    }

    /** The same markers with a star on one cell, beside its number if there is room. */
    public static Map<Cell, Marker> starring(Cell cell, Map<Cell, Marker> markers) {
        Map<Cell, Marker> starred = new LinkedHashMap<>();
        starred.put(
                cell,
                markers.get(cell) instanceof Marker.Step step
                        ? new Marker.Step(step.side(), step.number(), true)
                        : Marker.Symbol.HINT);
        markers.forEach(starred::putIfAbsent);
        starred.remove(Cell.PASS);
        return starred;
    }
}
