package tictactoe.lib.engine.twists;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** Proves the value of one unfinished position of a twist against the clock, on one thread. */
public final class TwistSolver {
    private static final long MAX_TABLE_BYTES = 64 << 20;

    private final Board board;
    private final Budget budget;
    private final TwistProver prover;

    /** The time counts from now, and is for the proof and its line together. */
    public TwistSolver(Board board, Duration time) {
        this.board = board;
        budget = Budget.ofTime(time);
        prover = TwistProver.of(
                board, Math.min(MAX_TABLE_BYTES, Runtime.getRuntime().maxMemory() / 3));
    }

    /** Empty if the time runs out or the thread is interrupted first. */
    public Optional<TwistProof> solve() {
        return prover.solve(board, budget);
    }

    /** The moves to the end of a proved win. Empty if the time runs out first. */
    public List<Cell> line(TwistProof proof) {
        return prover.line(board, proof, budget);
    }

    /** The nodes searched so far. Another thread may ask, to show progress. */
    public long nodes() {
        return budget.nodes();
    }
}
