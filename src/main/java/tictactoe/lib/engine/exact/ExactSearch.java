package tictactoe.lib.engine.exact;

import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** Decides whether one side can force a line, on one board and all that follow from it. Both answers are proofs. */
sealed interface ExactSearch permits HypergraphSearch, FullWidthSearch {
    /** A limit on the attacker's moves that is never reached. */
    int ANY_LENGTH = 1000;

    /** Whether the attacker wins, and a move of the side to move that is proved to keep it so. */
    record Answer(boolean wins, Cell move) {}

    /** Whether the attacker has completed a line, or can force one within {@code moves} of its own. */
    boolean wins(Board board, Mark attacker, int moves);

    /** As {@link #wins} at any length, for an unfinished position, and with a move. */
    Answer decide(Board board, Mark attacker);
}
