package tictactoe.engine;

import java.util.Locale;
import tictactoe.engine.core.Dice;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** How well the computer plays, from the weakest to the strongest. Each level has a number, and four have a name. */
public enum Level {
    RANDOM,
    EASY,
    THREE,
    FOUR,
    MEDIUM,
    SIX,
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
            case RANDOM -> dice.pick(board.legalCells());
            case EASY -> AimlessPlayer.move(board, dice);
            case THREE -> new BlockingPlayer(2, 20).move(board, dice);
            case FOUR -> new CasualPlayer(3, 2).move(board, dice);
            case MEDIUM -> new CasualPlayer(Rules.MAX_SIDE, 1).move(board, dice);
            case SIX -> new SearchingPlayer(300, 8).move(board, dice);
            case SEVEN -> new SearchingPlayer(1_000, 120).move(board, dice);
            case EIGHT -> new SearchingPlayer(4_000, 1_200).move(board, dice);
            case NINE -> new SearchingPlayer(20_000, 20_000).move(board, dice);
            // Every move starts with empty tables, so that nothing left by an earlier search can change it.
            case HARD ->
                new Analyst(board.rules(), Effort.HARD_TABLE_BYTES)
                        .choose(board, Effort.hard(board), dice)
                        .move();
        };
    }
}
