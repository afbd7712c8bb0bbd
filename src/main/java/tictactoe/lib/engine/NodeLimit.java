package tictactoe.lib.engine;

import tictactoe.lib.engine.exact.ExactProver;
import tictactoe.lib.engine.position.LinePattern;
import tictactoe.lib.engine.twists.State;
import tictactoe.rules.Board;
import tictactoe.rules.Rules;

/**
 * How long the coach may search one position. Limits are nodes and not times, so that a position gets the same answer on
 * every machine. The figures are for 15x15 with five in a row, and {@link #nodes} scales them to other boards.
 */
public record NodeLimit(long gomokuNodes) {
    /** Enough for a short win by threats. */
    public static final NodeLimit TINY = new NodeLimit(5_000);

    public static final NodeLimit SMALL = new NodeLimit(15_000);
    /** For choosing and showing the best move where a review has a proof already. */
    public static final NodeLimit ADVICE = new NodeLimit(30_000);

    public static final NodeLimit MEDIUM = new NodeLimit(90_000);
    /** The limit of a hint. */
    public static final NodeLimit LARGE = new NodeLimit(450_000);

    private static final int GOMOKU_CELLS = 225;

    public NodeLimit times(int factor) {
        return new NodeLimit(factor * gomokuNodes);
    }

    /** A node of the exact search takes about as long as three of the others, and a node of a twist half as long. */
    public long nodes(Board board) {
        if (board.rule().isTwist()) {
            return 2 * gomokuNodes / State.of(board).nodeCost();
        }
        return ExactProver.fits(board) ? gomokuNodes / 3 : scaled(gomokuNodes, board.rules());
    }

    /** A node costs more on a larger board and with a longer line, so fewer fit into the same time. */
    static long scaled(long nodes, Rules rules) {
        return nodes
                * (3 * GOMOKU_CELLS)
                / (2 * GOMOKU_CELLS + Math.max(GOMOKU_CELLS, rules.cellCount()))
                / LinePattern.slowness(rules.winLength());
    }
}
