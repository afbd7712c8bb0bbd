package tictactoe.lib.engine.core;

import java.util.List;
import java.util.Optional;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/**
 * An exact search to a given depth. Plies are the moves of both sides, and may be more than the game has left. Call
 * with an unfinished board and, but for {@link #line}, within a {@link Budget#attempt}.
 */
public interface BoundedSearch {
    /** A move that wins within so many plies, if there is one. */
    Optional<Cell> winningMove(Board board, int plies, Budget budget);

    /** A move that does not lose within so many plies, if there is one. There always is for none. */
    Optional<Cell> escape(Board board, int plies, Budget budget);

    /** The move that holds out longest, for a side that loses within so many plies. Its losses come two plies apart. */
    default Cell longestDefence(Board board, int plies, Budget budget) {
        Optional<Cell> defence = Optional.empty();
        for (int fewer = plies - 2; defence.isEmpty(); fewer -= 2) {
            defence = escape(board, Math.max(0, fewer), budget);
        }
        return defence.get();
    }

    /** A proved win against the longest defence, to its end. Empty if the budget runs out. */
    default Optional<List<Cell>> line(Board board, Proof win, Budget budget) {
        return Budget.attempt(() -> win.line(
                board,
                (now, plies) -> win.outcome() == Outcome.winFor(now.toMove())
                        ? winningMove(now, plies, budget)
                        : Optional.of(longestDefence(now, plies, budget))));
    }
}
