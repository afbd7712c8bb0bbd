package tictactoe.lib.engine.twists;

import java.util.Optional;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * The two questions that every proof of a twist is made of. Plies are the moves of both sides, and may be more than the
 * game has left. Call with an unfinished board, within a {@link Budget#attempt}.
 */
interface TwistSearch {
    /** A move that wins within so many plies, if there is one. */
    Optional<Cell> winningMove(Board board, int plies, Budget budget);

    /** A move that does not lose within so many plies, if there is one. */
    Optional<Cell> escape(Board board, int plies, Budget budget);
}
