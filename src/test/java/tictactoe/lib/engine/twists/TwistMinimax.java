package tictactoe.lib.engine.twists;

import java.util.HashMap;
import java.util.Map;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** Plain minimax over boards, with no pruning. */
public final class TwistMinimax {
    /** The score of a win on the board. Each ply until then takes one off; a draw is 0. */
    public static final int WON = 1000;

    private final Map<Board, Integer> scores = new HashMap<>();

    /** For the side to move. */
    public int score(Board board) {
        if (board.outcome().isOver()) {
            return board.outcome() == Outcome.DRAW ? 0 : board.outcome() == Outcome.winFor(board.toMove()) ? WON : -WON;
        }
        Integer known = scores.get(board);
        if (known == null) {
            known = board.legalCells().stream()
                    .mapToInt(cell -> scoreOf(board, cell))
                    .max()
                    .orElseThrow();
            scores.put(board, known);
        }
        return known;
    }

    public int scoreOf(Board board, Cell move) {
        int score = -score(board.play(move));
        return score - Integer.signum(score);
    }

    /** Every unfinished position that it has met. */
    public Iterable<Board> positions() {
        return Map.copyOf(scores).keySet();
    }
}
