package tictactoe.app;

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

    /** For moves that would follow on a board. */
    public static Map<Cell, String> ofLine(Board board, List<Cell> line) {
        Map<Cell, String> markers = new LinkedHashMap<>();
        Mark mark = board.toMove();
        for (Cell cell : line) {
            markers.put(cell, marker(mark, markers.size() + 1));
            mark = mark.opponent();
        }
        return markers;
    }

    /** For the turns that led to the last one, which keeps its brackets. No number stands twice. */
    public static Map<Cell, String> ofMoves(List<Game> turns) {
        Map<Cell, String> markers = new LinkedHashMap<>();
        for (int number = turns.size() - 1; number > Math.max(0, turns.size() - TOO_LARGE); number--) {
            Game turn = turns.get(number - 1);
            String marker = marker(turn.board().toMove().opponent(), number);
            turn.lastMove().ifPresent(cell -> markers.put(cell, marker));
        }
        return markers;
    }

    private static String marker(Mark mark, int number) {
        return number < 10 ? " " + mark + number : mark.toString() + number / 10 % 10 + number % 10;
    }

    /** The same markers with a star on one cell, beside its number if there is room. */
    public static Map<Cell, String> starring(Cell cell, Map<Cell, String> markers) {
        String marker = markers.getOrDefault(cell, "");
        Map<Cell, String> starred = new LinkedHashMap<>();
        starred.put(cell, marker.startsWith(" ") ? "*" + marker.strip() : " * ");
        markers.forEach(starred::putIfAbsent);
        return starred;
    }
}
