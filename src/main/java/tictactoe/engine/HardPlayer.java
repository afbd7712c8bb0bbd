package tictactoe.engine;

import java.util.Optional;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.core.Proof;
import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.position.LinePattern;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Perfect play where the budget solves the position, and the search's best guess elsewhere. */
public final class HardPlayer {
    public static final long TABLE_BYTES = 16 << 20;

    private static final long PROOF_NODES = 80_000;
    private static final long POLISH_NODES = 80_000;
    private static final long SEARCH_NODES = 400_000;
    private static final int USUAL_CELLS = 225;

    private HardPlayer() {}

    /** Every move starts with empty tables, so that nothing left by an earlier search can change it. */
    public static Cell move(Board board, Dice dice) {
        Analyst solver = new Analyst(board.rules(), Budget.ofNodes(Long.MAX_VALUE), TABLE_BYTES);
        Optional<ExactProver> exact = solver.perfectPlay(board);
        Optional<Proof> proof =
                exact.flatMap(play -> play.prove(PROOF_NODES).map(found -> play.polish(found, POLISH_NODES, dice)));
        if (proof.isPresent()) {
            return proof.get().move();
        }
        return solver.forcing()
                .guess(board, scaled(exact.isPresent() ? SEARCH_NODES / 2 : SEARCH_NODES, board.rules()), dice);
    }

    /** A node costs more on a larger board and with a longer line, so fewer fit into the same time. */
    public static long scaled(long nodes, Rules rules) {
        return nodes
                * (3 * USUAL_CELLS)
                / (2 * USUAL_CELLS + Math.max(USUAL_CELLS, rules.cellCount()))
                / LinePattern.slowness(rules.winLength());
    }
}
