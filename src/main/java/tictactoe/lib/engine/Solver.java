package tictactoe.lib.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.ParallelSearch;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.core.SharedProofTable;
import tictactoe.lib.engine.exact.DrawProver;
import tictactoe.lib.engine.exact.ExactProver;
import tictactoe.lib.engine.exact.SearchContext;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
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

    /** Two searches that nearly always end much sooner get this many nodes at the start. */
    private static final long SHORT_WIN_NODES = 100_000;

    private static final long VCF_NODES = 1_000_000;

    private final Board board;
    private final boolean fits;
    private final Budget budget;
    private final Threads threads;
    private final SearchContext context;
    private final long engineBytes;
    /** The one whose table holds the proof, once there is one. */
    private volatile Engine engine;

    private final List<Budget> helpers = new CopyOnWriteArrayList<>();

    /** The time counts from now. The tables grow as they fill, up to half of the heap. */
    public Solver(Board board, Duration time, Threads threads) {
        this(board, Budget.ofTime(time), threads, Runtime.getRuntime().maxMemory() / 2);
    }

    /** With one thread, a fixed memory and a budget of nodes, the answers repeat on every machine. */
    public Solver(Board board, Budget budget, Threads threads, long bytes) {
        this.board = board;
        this.budget = budget;
        this.threads = threads;
        fits = ExactProver.fits(board);
        context = new SearchContext(new SharedProofTable(fits ? bytes * 7 / 8 : bytes / 4));
        engineBytes = Math.min(MAX_TABLE_BYTES, bytes / (fits ? 16 : 4));
        engine = new Engine(board, engineBytes);
    }

    /** Empty if the time runs out or the thread is interrupted first. */
    public Optional<Proof> solve() {
        Optional<Proof> quickest =
                fits ? Optional.empty() : engine.winProver().inFourMoves(board, budget.part(SHORT_WIN_NODES));
        return quickest.or(() -> budget.inGrowingSlices(
                        Budget.FIRST_SLICE,
                        slice -> isAlone(slice) ? tryEachProver(board, budget, slice) : inParallel(slice)))
                .map(proof -> optimise(board, budget, proof));
    }

    /**
     * How the win that {@link #solve} proved goes on: both sides' moves, from the proof's to the end of the game. Each
     * of the winner's is proved to keep the win. Empty if the time runs out first.
     */
    public Optional<List<Cell>> line(Proof win, Duration time) {
        Budget more = Budget.ofTime(time);
        List<Cell> line = new ArrayList<>(List.of(win.move()));
        Board position = board.after(win.move());
        while (!position.outcome().isOver()) {
            Optional<Cell> next = next(position, win.outcome(), more);
            if (next.isEmpty()) {
                return Optional.empty();
            }
            line.add(next.get());
            position = position.after(next.get());
        }
        return Optional.of(line);
    }

    /** Every move of the loser loses, so its toughest defence gets one short search, and no proof is needed. */
    private Optional<Cell> next(Board position, Outcome result, Budget more) {
        Optional<Proof> proof = result == Outcome.winFor(position.toMove())
                ? more.inGrowingSlices(Budget.FIRST_SLICE, slice -> tryEachProver(position, more, slice))
                : tryEachProver(position, more, Budget.FIRST_SLICE)
                        .or(() -> Optional.of(new Proof(
                                result, engine.guess(position, more.part(Budget.FIRST_SLICE), new SplitMix64(0)))));
        return proof.map(found -> optimise(position, more, found).move());
    }

    private boolean isAlone(long slice) {
        return threads.count() == 1 || slice == Budget.FIRST_SLICE || budget.nodes() < threads.nodesAlone();
    }

    private Optional<Proof> tryEachProver(Board position, Budget whole, long slice) {
        if (fits) {
            return search(position, whole.part(slice))
                    .or(() -> engine.proveAWin(position, whole, Math.min(slice / 4, MAX_WIN_PROVER_NODES)));
        }
        return DrawProver.byPotential(position)
                .or(() -> engine.drawByPassing(position, whole.part(slice)))
                .or(() -> engine.proveAWin(position, whole, slice))
                .or(() -> slice == Budget.FIRST_SLICE
                        ? engine.winProver().byFours(position, whole.part(VCF_NODES))
                        : Optional.empty())
                .or(() -> search(
                        position, whole.part(isADrawInReach() ? slice : Math.max(Budget.FIRST_SLICE, slice / 16))));
    }

    private Optional<Proof> search(Board position, Budget part) {
        return fits
                ? ExactProver.on(position, context, part).flatMap(ExactProver::prove)
                : DrawProver.byBlocking(position, context, part);
    }

    /** The helper threads have no clock: they stop when the first thread does, or a proof is found. */
    private Optional<Proof> inParallel(long firstSlice) {
        List<Supplier<Optional<Proof>>> others = new ArrayList<>();
        for (int helper = 1; helper < threads.count(); helper++) {
            Budget own = Budget.unlimited();
            helpers.add(own);
            others.add(
                    helper == 1 && !isADrawInReach()
                            ? () -> proveBestFirst(own)
                            : () -> own.inGrowingSlices(
                                    firstSlice, slice -> search(board, fits ? own : own.part(slice))));
        }
        return ParallelSearch.run(
                () -> budget.inGrowingSlices(firstSlice, slice -> tryEachProver(board, budget, slice)), others);
    }

    /** The first thread shares its time among the provers, and this one most often needs more. */
    private Optional<Proof> proveBestFirst(Budget own) {
        Engine second = new Engine(board, engineBytes);
        Optional<Proof> proof = second.winProver().byBestFirst(board, board.toMove(), own);
        proof.ifPresent(found -> engine = second);
        return proof;
    }

    private Proof optimise(Board position, Budget whole, Proof proof) {
        return proof.outcome() == Outcome.DRAW
                ? proof
                : ExactProver.on(position, context, whole.part(OPTIMISE_NODES))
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
