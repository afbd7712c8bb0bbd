package tictactoe.lib.engine.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/**
 * The proved result of an unfinished position with best play, and a move that keeps it. In renju that may be
 * {@link Cell#PASS}, though never for the winner.
 *
 * @param plies the moves of both sides that are enough to reach the result
 * @param shortest false if the search has not ruled out a quicker win
 * @param onlyMove whether it is also proved that there are other moves, and that each of them loses
 */
public record Proof(Outcome outcome, Cell move, int plies, boolean shortest, boolean onlyMove) {
    public Proof(Outcome outcome, Cell move, int plies, boolean shortest) {
        this(outcome, move, plies, shortest, false);
    }

    /** A result that may take as long as the game can last. A loser who passes leaves every cell to the winner. */
    public static Proof ofAnyLength(Board board, Outcome outcome, Cell move) {
        int plies = (board.mayPass() ? 2 : 1) * board.rule().movesLeft(board);
        return new Proof(outcome, move, plies, outcome == Outcome.DRAW);
    }

    /** The same result by a move that is as good. */
    public Proof withMove(Cell other, boolean only) {
        return new Proof(outcome, other, plies, shortest, only);
    }

    /** The result as it looks a ply earlier, if that move keeps it. Another may be quicker. */
    public Proof before(Cell earlier) {
        return new Proof(outcome, earlier, plies + 1, false);
    }

    /**
     * Both sides' moves, from this one to the end of the game. {@code next} gives the move for a position, and is told
     * how many of the plies are left. Empty if it has none to give.
     */
    public Optional<List<Cell>> line(Board board, BiFunction<Board, Integer, Optional<Cell>> next) {
        List<Cell> line = new ArrayList<>(List.of(move));
        Board now = board.after(move);
        while (!now.outcome().isOver()) {
            Optional<Cell> reply = next.apply(now, plies - line.size());
            if (reply.isEmpty()) {
                return Optional.empty();
            }
            line.add(reply.get());
            now = now.after(reply.get());
        }
        return Optional.of(line);
    }
}
