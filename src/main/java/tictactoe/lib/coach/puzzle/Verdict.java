package tictactoe.lib.coach.puzzle;

import tictactoe.rules.Cell;

/** What became of a move in a puzzle. In renju the reply may be {@link Cell#PASS}. */
public sealed interface Verdict {
    /** The move wins in time, and no defence holds out longer than this one. */
    record Right(Cell defence) implements Verdict {}

    /** After this answer there is no win in time. */
    record Wrong(Cell answer, Why why) implements Verdict {}

    /** The search gave up, or was interrupted. */
    record Undecided() implements Verdict {}

    /** What the answer to a wrong move does. */
    enum Why {
        /** It completes a line. */
        WINS,
        /** It forces a win for the defender. */
        TURNS_THE_TABLES,
        /** It leaves a win, but one that takes too long. */
        DELAYS,
        /** It takes the cell that would have completed a line. */
        BLOCKS,
        /** It makes a threat that the solver has to attend to. */
        THREATENS,
        /** None of those. */
        HOLDS
    }
}
