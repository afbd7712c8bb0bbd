package tictactoe.engine;

import java.util.Locale;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** How well the computer plays. */
public enum Level {
    RANDOM;

    /** The name in options and saved files. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The computer's move in an unfinished position. It depends on the level and these three arguments alone. */
    public Cell move(Board board, long seed, int round) {
        return Dice.forPosition(seed, round, board).pick(board.emptyCells());
    }
}
