package tictactoe.engine;

import java.util.Locale;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** How well the computer plays, from the weakest to the strongest. Each level has a number, and four have a name. */
public enum Level {
    RANDOM,
    EASY,
    THREE,
    FOUR,
    FIVE,
    MEDIUM,
    SEVEN,
    EIGHT,
    NINE,
    HARD;

    /** From 1 to 10. */
    public int number() {
        return ordinal() + 1;
    }

    public boolean hasName() {
        return this == RANDOM || this == EASY || this == MEDIUM || this == HARD;
    }

    /** What options and saved files call it: its name, or else its number. */
    public String id() {
        return hasName() ? name().toLowerCase(Locale.ROOT) : String.valueOf(number());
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
            case THREE, FOUR, FIVE -> (dice.below(4) < number() - 2 ? MEDIUM : EASY).move(board, seed, round);
            case SEVEN, EIGHT, NINE ->
                board.rules().cellCount() <= 16
                        ? HARD.move(board, seed, round)
                        : new Analyst(board.rules(), 1 << 20)
                                .guess(board, Budget.ofNodes(400_000 >> 4 * (10 - number())), dice);
            case MEDIUM -> new CasualPlayer(board, dice).medium();
            // Every move starts with empty tables, so that nothing left by an earlier search can change it.
            case HARD ->
                new Analyst(board.rules(), Effort.HARD_TABLE_BYTES)
                        .choose(board, Effort.hard(board), dice)
                        .move();
        };
    }
}
