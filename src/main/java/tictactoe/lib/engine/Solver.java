package tictactoe.lib.engine;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** Proves the value of one unfinished position by search alone, against the clock. */
public sealed interface Solver permits GomokuSolver, TwistSolver {
    /**
     * How many threads search.
     *
     * @param nodesAlone the nodes that one thread searches before the others join, so that a shorter proof is the same
     *     on every run
     */
    record Threads(int count, long nodesAlone) {
        private static final long SHORT_PROOF = 500_000;

        public static Threads exactly(int count) {
            return new Threads(count, 0);
        }

        public static Threads allForALongProof() {
            return new Threads(Runtime.getRuntime().availableProcessors(), SHORT_PROOF);
        }
    }

    /** The time counts from now. The tables take up to half of the heap. */
    static Solver of(Board board, Duration time, Threads threads) {
        return of(board, Budget.ofTime(time), threads, Runtime.getRuntime().maxMemory() / 2);
    }

    /** With one thread, a fixed memory and a budget of nodes, the answers repeat on every machine. */
    static Solver of(Board board, Budget budget, Threads threads, long bytes) {
        return board.rule().isTwist()
                ? new TwistSolver(board, budget, bytes)
                : new GomokuSolver(board, budget, threads, bytes);
    }

    /** Empty if the time runs out or the thread is interrupted first. */
    Optional<Proof> solve();

    /**
     * How the win that {@link #solve} proved goes on: both sides' moves, from the proof's to the end of the game. Each
     * of the winner's is proved to keep the win. Empty if the time runs out first.
     */
    Optional<List<Cell>> line(Proof win, Duration time);

    /** The nodes searched so far. Another thread may ask, to show progress. */
    long nodes();

    /** How far the proof is that a side cannot win, from 0 to 1, or 0 if it cannot tell. Another thread may ask. */
    double share();

    /** Whether more time may prove a draw, and not just find a forced win. */
    boolean isADrawInReach();
}
