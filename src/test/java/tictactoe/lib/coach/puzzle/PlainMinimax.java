package tictactoe.lib.coach.puzzle;

import java.util.HashMap;
import java.util.Map;
import tictactoe.rules.Board;
import tictactoe.rules.Outcome;

/** Minimax with a deadline on the immutable board, which leaves nothing out. One instance serves one kind of board. */
final class PlainMinimax {
    private final Map<String, Boolean> known = new HashMap<>();

    /** Whether the side to move wins within {@code moves} of its own. */
    boolean wins(Board board, int moves) {
        if (moves == 0 || board.outcome().isOver()) {
            return false;
        }
        String key = board.toString()
                + board.toMove()
                + moves
                + board.recentMoves()
                + board.moveCount()
                + board.passWouldDraw();
        Boolean wins = known.get(key);
        if (wins == null) {
            wins = board.legalMoves().stream().anyMatch(cell -> loses(board.after(cell), moves - 1));
            known.put(key, wins);
        }
        return wins;
    }

    /** Whether the side to move has lost, or loses within {@code moves} of the other's. */
    boolean loses(Board board, int moves) {
        if (board.outcome().isOver()) {
            return board.outcome() == Outcome.winFor(board.toMove().opponent());
        }
        // In misère a side loses by its own move.
        return board.legalMoves().stream()
                .map(board::after)
                .allMatch(next -> next.outcome() == Outcome.winFor(next.toMove()) || wins(next, moves));
    }
}
