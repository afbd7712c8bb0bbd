package tictactoe.lib.engine;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.twists.TwistProver;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** Solves a twist, on one thread. */
final class TwistSolver implements Solver {
    private static final long MAX_TABLE_BYTES = 64 << 20;

    private final Board board;
    private final Budget budget;
    private final TwistProver prover;

    TwistSolver(Board board, Budget budget, long bytes) {
        this.board = board;
        this.budget = budget;
        prover = TwistProver.of(board, Math.min(MAX_TABLE_BYTES, bytes * 2 / 3));
    }

    @Override
    public Optional<Proof> solve() {
        return prover.solve(board, budget);
    }

    /** Without the shortest win, the time has gone into looking for it, and a line would be a long way round. */
    @Override
    public Optional<List<Cell>> line(Proof win, Duration time) {
        return win.shortest() ? prover.line(board, win, Budget.ofTime(time)) : Optional.empty();
    }

    @Override
    public long nodes() {
        return budget.nodes();
    }

    @Override
    public double share() {
        return 0;
    }

    @Override
    public boolean isADrawInReach() {
        return true;
    }
}
