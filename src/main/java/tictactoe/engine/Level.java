package tictactoe.engine;

import java.util.Locale;
import tictactoe.engine.core.Dice;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** How well the computer plays. */
public enum Level {
    RANDOM,
    EASY,
    MEDIUM,
    HARD;

    /** The name in options and saved files. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * The computer's move in an unfinished position. It depends on the level and these three arguments alone, unless
     * the thread is interrupted: then it is the best move found so far.
     */
    public Cell move(Board board, long seed, int round) {
        Dice dice = Dice.forPosition(seed, round, board);
        return switch (this) {
            case RANDOM -> dice.pick(board.emptyCells());
            case EASY -> new CasualPlayer(board, dice).easy();
            case MEDIUM -> new CasualPlayer(board, dice).medium();
            // Every move starts with empty tables, so that nothing left by an earlier search can change it.
            case HARD ->
                new Analyst(board.rules(), Effort.HARD_TABLE_BYTES)
                        .choose(board, Effort.hard(board), dice)
                        .move();
        };
    }
}
