package tictactoe.lib.engine;

import java.util.HashMap;
import java.util.Map;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** Plain minimax on the immutable board: the simplest code that knows every value and every distance. In renju either side may pass. */
public final class Minimax {
    private static final int WIN = 1000;

    private final Map<Board, Integer> known = new HashMap<>();

    /** For the side to move: 0 for a draw, else further from 0 the sooner the end. */
    public int score(Board board) {
        if (board.outcome().isOver()) {
            return board.outcome() == Outcome.DRAW ? 0 : -WIN;
        }
        Integer score = known.get(board);
        if (score == null) {
            score = board.legalMoves().stream()
                    .mapToInt(cell -> scoreOf(board, cell))
                    .max()
                    .orElseThrow();
            known.put(board, score);
        }
        return score;
    }

    public int scoreOf(Board board, Cell move) {
        int later = -score(board.after(move));
        return later - Integer.signum(later);
    }

    /** The turns to the end of a game that is no draw, passes included. */
    public int plies(Board board) {
        return WIN - Math.abs(score(board));
    }

    public Outcome value(Board board) {
        int score = score(board);
        return score == 0
                ? Outcome.DRAW
                : Outcome.winFor(score > 0 ? board.toMove() : board.toMove().opponent());
    }
}
