package tictactoe.engine;

import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.position.LinePattern;
import tictactoe.engine.search.Judgement;
import tictactoe.rules.Board;
import tictactoe.rules.Rules;

/**
 * How much each user of an {@link Analyst} may spend on one position. The figures are nodes and not times, so that the
 * same position gets the same answer on every machine.
 *
 * @param exactOnly whether the exact search alone may look for a proof
 * @param toProve for finding a proof
 * @param toPolish for improving a proof's move
 * @param toGuess for the best guess, if there is no proof
 * @param toShowAWin for the line of play by which a proved win goes on
 */
public record Effort(boolean exactOnly, long toProve, long toPolish, long toGuess, long toShowAWin) {
    public static final long COACH_TABLE_BYTES = 32 << 20;

    static final long HARD_TABLE_BYTES = 16 << 20;
    static final long MOST_SOLVER_TABLE_BYTES = 256 << 20;
    /** The solver has until its time is up to find a proof, and then this to shorten it. */
    static final long SOLVER_POLISH_NODES = 20_000;

    static final long DEEP_NODES = 450_000;

    private static final int USUAL_CELLS = 225;

    static Effort hard(Board board) {
        long toGuess = ExactProver.fits(board) || reliesOnNetworks(board) ? 200_000 : 400_000;
        return new Effort(true, 80_000, 80_000, scaled(toGuess, board.rules()), 0);
    }

    public static Effort hint(Board board) {
        Effort deep = coaching(board, DEEP_NODES, DEEP_NODES);
        return reliesOnNetworks(board)
                ? new Effort(false, deep.toProve / 2, deep.toPolish, deep.toGuess / 6, deep.toShowAWin)
                : deep;
    }

    /** The networks find as good a move on far fewer nodes. A player who waits for one move gets that gain as time. */
    private static boolean reliesOnNetworks(Board board) {
        return Judgement.usesNetworks(board.rules()) && !ExactProver.fits(board);
    }

    /** For advice on a position that a review has proved. */
    static Effort review(Board board) {
        return coaching(board, 0, 30_000);
    }

    private static Effort coaching(Board board, long toProve, long toAdvise) {
        long advice = fitted(toAdvise, board);
        return new Effort(false, fitted(toProve, board), advice * 3 / 4, advice, advice / 4);
    }

    /** A node of the exact search takes about as long as three of the others. */
    static long fitted(long nodes, Board board) {
        return ExactProver.fits(board) ? nodes / 3 : scaled(nodes, board.rules());
    }

    /** A node costs more on a larger board and with a longer line, so fewer fit into the same time. */
    private static long scaled(long nodes, Rules rules) {
        return nodes
                * (3 * USUAL_CELLS)
                / (2 * USUAL_CELLS + Math.max(USUAL_CELLS, rules.cellCount()))
                / LinePattern.slowness(rules.winLength());
    }
}
