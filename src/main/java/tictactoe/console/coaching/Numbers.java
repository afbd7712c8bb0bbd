package tictactoe.console.coaching;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** Signs that show whose a mark is and when it comes, such as {@code X1} and {@code O12}. */
public final class Numbers {
    /** A sign has room for two digits. */
    private static final int TOO_LARGE = 100;

    private Numbers() {}

    /** For moves that would follow on a board. */
    public static Map<Cell, String> of(Board board, List<Cell> line) {
        Map<Cell, String> signs = new LinkedHashMap<>();
        Mark mark = board.toMove();
        for (Cell cell : line) {
            signs.put(cell, sign(mark, signs.size() + 1));
            mark = mark.opponent();
        }
        return signs;
    }

    /** For the turns that led to the last one, which keeps its brackets. No number stands twice. */
    public static Map<Cell, String> before(List<Game> turns) {
        Map<Cell, String> signs = new LinkedHashMap<>();
        for (int number = turns.size() - 1; number > Math.max(0, turns.size() - TOO_LARGE); number--) {
            Game turn = turns.get(number - 1);
            String sign = sign(turn.board().toMove().opponent(), number);
            turn.lastMove().ifPresent(cell -> signs.put(cell, sign));
        }
        return signs;
    }

    private static String sign(Mark mark, int number) {
        return number < 10 ? " " + mark + number : mark.toString() + number / 10 % 10 + number % 10;
    }

    /** The same signs with a star on one cell, beside its number if there is room. */
    static Map<Cell, String> starring(Cell cell, Map<Cell, String> signs) {
        String sign = signs.getOrDefault(cell, "");
        Map<Cell, String> starred = new LinkedHashMap<>();
        starred.put(cell, sign.startsWith(" ") ? "*" + sign.strip() : " * ");
        signs.forEach(starred::putIfAbsent);
        return starred;
    }
}
