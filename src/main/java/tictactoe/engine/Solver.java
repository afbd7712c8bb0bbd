package tictactoe.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.ParallelSearch;
import tictactoe.engine.core.Proof;
import tictactoe.engine.core.SharedProofTable;
import tictactoe.engine.core.SplitMix64;
import tictactoe.engine.exact.DrawProver;
import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.exact.SearchContext;
import tictactoe.rules.Board;
import tictactoe.rules.Outcome;

/** Proves the value of one unfinished position by search alone, against the clock. */
public final class Solver {
    /**
     * How many threads search.
     *
     * @param nodesAlone the nodes that one thread searches before the others join, so that a shorter proof is the same
     *     on every run
     */
    public record Threads(int count, long nodesAlone) {
        private static final long SHORT_PROOF = 500_000;

        public static Threads exactly(int count) {
            return new Threads(count, 0);
        }

        public static Threads allForALongProof() {
            return new Threads(Runtime.getRuntime().availableProcessors(), SHORT_PROOF);
        }
    }

    private static final long MAX_TABLE_BYTES = 256 << 20;

    /** For finding a shorter win, once there is a proof. */
    private static final long OPTIMISE_NODES = 20_000;
    /** Where the exact search will finish anyway, the search for a win gets at most this of each slice. */
    private static final long MAX_WIN_PROVER_NODES = 200_000;

    private final Board board;
    private final boolean fits;
    private final Budget budget;
    private final Threads threads;
    private final SearchContext context;
    private final Engine engine;
    private final List<Budget> helpers = new CopyOnWriteArrayList<>();

    /** The time counts from now. The tables grow as they fill, up to half of the heap. */
    public Solver(Board board, Duration time, Threads threads) {
        this(board, Budget.ofTime(time), threads, Runtime.getRuntime().maxMemory() / 2);
    }

    /** With one thread, a fixed memory and a budget of nodes, the answers repeat on every machine. */
    Solver(Board board, Budget budget, Threads threads, long bytes) {
        this.board = board;
        this.budget = budget;
        this.threads = threads;
        fits = ExactProver.fits(board);
        context = new SearchContext(new SharedProofTable(fits ? bytes * 7 / 8 : bytes / 4));
        engine = new Engine(board, Math.min(MAX_TABLE_BYTES, bytes / (fits ? 16 : 2)));
    }

    /** Empty if the time runs out or the thread is interrupted first. */
    public Optional<Proof> solve() {
        return budget.inGrowingSlices(
                        Budget.FIRST_SLICE, slice -> isAlone(slice) ? tryEachProver(slice) : inParallel(slice))
                .map(this::optimise);
    }

    private boolean isAlone(long slice) {
        return threads.count() == 1 || slice == Budget.FIRST_SLICE || budget.nodes() < threads.nodesAlone();
    }

    private Optional<Proof> tryEachProver(long slice) {
        if (fits) {
            return search(budget.part(slice))
                    .or(() -> engine.proveAWin(board, budget, Math.min(slice / 4, MAX_WIN_PROVER_NODES)));
        }
        return DrawProver.byPotential(board)
                .or(() -> engine.proveAWin(board, budget, slice))
                .or(() -> search(budget.part(isADrawInReach() ? slice : Math.max(Budget.FIRST_SLICE, slice / 16))));
    }

    private Optional<Proof> search(Budget part) {
        return fits
                ? ExactProver.on(board, context, part).flatMap(ExactProver::prove)
                : DrawProver.byBlocking(board, context, part);
    }

    /** The helper threads have no clock: they stop when the first thread does, or a proof is found. */
    private Optional<Proof> inParallel(long firstSlice) {
        List<Supplier<Optional<Proof>>> others = new ArrayList<>();
        for (int helper = 1; helper < threads.count(); helper++) {
            Budget own = Budget.unlimited();
            helpers.add(own);
            others.add(() -> own.inGrowingSlices(firstSlice, slice -> search(fits ? own : own.part(slice))));
        }
        return ParallelSearch.run(() -> budget.inGrowingSlices(firstSlice, this::tryEachProver), others);
    }

    private Proof optimise(Proof proof) {
        return proof.outcome() == Outcome.DRAW
                ? proof
                : ExactProver.on(board, context, budget.part(OPTIMISE_NODES))
                        .map(prover -> prover.optimise(proof, new SplitMix64(0)))
                        .orElse(proof);
    }

    /** The nodes searched so far. Another thread may ask, to show progress. */
    public long nodes() {
        return budget.nodes() + helpers.stream().mapToLong(Budget::nodes).sum();
    }

    /** How far the proof is that a side cannot win, from 0 to 1. Another thread may ask. */
    public double share() {
        return context.share();
    }

    /** Whether more time may prove a draw, and not just find a forced win. */
    public boolean isADrawInReach() {
        return fits || share() > 0 || DrawProver.isPromising(board);
    }
}
