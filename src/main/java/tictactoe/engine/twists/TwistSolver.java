package tictactoe.engine.twists;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tictactoe.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** Proves the value of one unfinished position of a twist against the clock, on one thread. */
public final class TwistSolver {
    private static final long MAX_TABLE_BYTES = 64 << 20;
    /** For finding a shorter win once there is a proof, and again for its line. */
    private static final long EXTRA_NODES = 5_000_000;

    private final Board board;
    private final Budget budget;
    private final TwistProver prover;

    /** The time counts from now. */
    public TwistSolver(Board board, Duration time) {
        this.board = board;
        budget = Budget.ofTime(time);
        prover = new TwistProver(Math.min(MAX_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 3));
    }

    /** Empty if the time runs out or the thread is interrupted first. */
    public Optional<TwistProof> solve() {
        return prover.prove(board, budget).map(proof -> prover.shorten(board, proof, budget.part(EXTRA_NODES)));
    }

    /** The moves to the end of a proved win. Empty if they take too long to find. */
    public List<Cell> line(TwistProof proof) {
        return prover.line(board, proof, budget.part(EXTRA_NODES));
    }

    /** The nodes searched so far. Another thread may ask, to show progress. */
    public long nodes() {
        return budget.nodes();
    }
}
