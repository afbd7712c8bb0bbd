package tictactoe.lib.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.ParallelSearch;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.core.ProofStore;
import tictactoe.lib.engine.core.ProofTable;
import tictactoe.lib.engine.core.SharedProofTable;
import tictactoe.lib.engine.exact.DrawProver;
import tictactoe.lib.engine.exact.ExactProver;
import tictactoe.lib.engine.exact.SearchContext;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.search.Evaluator;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/** Solves a variant of gomoku: it adds to the {@link Engine}'s provers the slow ones, and more threads. */
final class GomokuSolver implements Solver {
    private static final long MAX_TABLE_BYTES = 256 << 20;

    /** For finding a shorter win, once there is a proof. */
    private static final long OPTIMISE_NODES = 20_000;

    /** Two searches that nearly always end much sooner get this many nodes at the start. */
    private static final long SHORT_WIN_NODES = 100_000;

    private static final long VCF_NODES = 1_000_000;

    /** So many of the likeliest moves are shared out among the threads that look for a win. */
    private static final int SHARED_MOVES = 12;

    private final Board board;
    private final boolean fits;
    private final Budget budget;
    private final Threads threads;
    private final SearchContext context;
    private final long engineBytes;
    private final ProofStore wins;
    private final Engine engine;

    private final List<Budget> helpers = new CopyOnWriteArrayList<>();

    GomokuSolver(Board board, Budget budget, Threads threads, long bytes) {
        this.board = board;
        this.budget = budget;
        this.threads = threads;
        fits = ExactProver.fits(board);
        ProofStore shared = new SharedProofTable(fits ? bytes * 7 / 8 : bytes / 2);
        context = new SearchContext(shared);
        engineBytes = Math.min(MAX_TABLE_BYTES, bytes / (fits ? 16 : 4));
        // Where the exact search fits, it needs the whole store, and only the first thread looks for a win.
        wins = fits ? ProofTable.ofBytes(engineBytes) : shared;
        engine = newEngine(engineBytes);
    }

    private Engine newEngine(long bytes) {
        return new Engine(board, bytes, Evaluator::of, context, wins);
    }

    @Override
    public Optional<Proof> solve() {
        return shortWin(board, board.toMove(), budget)
                .or(() -> budget.inGrowingSlices(
                        Budget.FIRST_SLICE,
                        slice -> isAlone(slice) ? tryEachProver(board, budget, slice) : inParallel(slice)))
                .map(proof -> optimise(board, budget, proof));
    }

    @Override
    public Optional<List<Cell>> line(Proof win, Duration time) {
        Budget more = Budget.ofTime(time);
        return win.line(
                board,
                (now, plies) -> shortWin(now, win.outcome().winner().orElseThrow(), more)
                        .map(Proof::move)
                        .or(() -> next(now, win.outcome(), more)));
    }

    /** The exact search finds the quickest win by itself. */
    private Optional<Proof> shortWin(Board position, Mark winner, Budget whole) {
        return fits ? Optional.empty() : engine.mateProver().shortWin(position, winner, whole.part(SHORT_WIN_NODES));
    }

    /** Every move of the loser loses, so its toughest defence gets one short search, and no proof is needed. */
    private Optional<Cell> next(Board position, Outcome result, Budget more) {
        Optional<Proof> proof = result == Outcome.winFor(position.toMove())
                ? more.inGrowingSlices(Budget.FIRST_SLICE, slice -> tryEachProver(position, more, slice))
                : tryEachProver(position, more, Budget.FIRST_SLICE).or(() -> {
                    Cell guess = engine.guess(position, more.part(Budget.FIRST_SLICE), new SplitMix64(0));
                    return Optional.of(Proof.ofAnyLength(position, result, guess));
                });
        return proof.map(found -> optimise(position, more, found).move());
    }

    private boolean isAlone(long slice) {
        return threads.count() == 1 || slice == Budget.FIRST_SLICE || budget.nodes() < threads.nodesAlone();
    }

    private Optional<Proof> tryEachProver(Board position, Budget whole, long slice) {
        Optional<Proof> proof = engine.tryEachProver(position, whole, slice);
        if (proof.isPresent() || fits) {
            return proof;
        }
        Optional<Proof> byFours = slice == Budget.FIRST_SLICE
                ? engine.winProver().byFours(position, whole.part(VCF_NODES))
                : Optional.empty();
        long drawNodes = isADrawInReach() ? slice : Math.max(Budget.FIRST_SLICE, slice / 16);
        return byFours.or(() -> DrawProver.byBlocking(position, context, whole.part(drawNodes)));
    }

    /** The helper threads have no clock: they stop when the first thread does, or a proof is found. */
    private Optional<Proof> inParallel(long firstSlice) {
        List<Supplier<Optional<Proof>>> others = new ArrayList<>();
        for (Function<Budget, Optional<Proof>> search : helperSearches(firstSlice)) {
            Budget own = Budget.unlimited();
            helpers.add(own);
            others.add(() -> search.apply(own));
        }
        return ParallelSearch.run(
                () -> budget.inGrowingSlices(firstSlice, slice -> tryEachProver(board, budget, slice)), others);
    }

    /** What each thread but the first does with its budget. */
    List<Function<Budget, Optional<Proof>>> helperSearches(long firstSlice) {
        int count = threads.count() - 1;
        if (fits) {
            return Collections.nCopies(count, own -> engine.proveExactly(board, own));
        }
        if (isADrawInReach()) {
            return Collections.nCopies(
                    count,
                    own -> own.inGrowingSlices(
                            firstSlice, slice -> DrawProver.byBlocking(board, context, own.part(slice))));
        }
        List<Cell> moves = board.markCount() == 0 ? Tactics.centralCells(board.rules()) : engine.likelyMoves(board);
        int shared = Math.min(SHARED_MOVES, moves.size());
        int workers = Math.min(count - 1, shared);
        long bytes = engineBytes / (1 + workers);
        List<Function<Budget, Optional<Proof>>> searches = new ArrayList<>();
        // The first thread shares its time among the provers, and this one most often needs more.
        searches.add(own -> newEngine(bytes).winProver().byBestFirst(board, board.toMove(), own));
        for (int first = 0; first < workers; first++) {
            List<Cell> share = IntStream.iterate(first, rank -> rank < shared, rank -> rank + workers)
                    .mapToObj(moves::get)
                    .toList();
            searches.add(own -> tryMoves(share, newEngine(bytes), own));
        }
        return searches;
    }

    /** A move that is proved to win. One that is proved to lose is in the store, and saves the first thread that work. */
    private Optional<Proof> tryMoves(List<Cell> moves, Engine prover, Budget own) {
        return own.inGrowingSlices(
                Budget.FIRST_SLICE,
                slice -> moves.stream()
                        .filter(move -> !board.after(move).outcome().isOver())
                        .flatMap(move ->
                                prover.proveAWin(board.after(move), own, slice).map(rest -> rest.before(move)).stream())
                        .filter(proof -> proof.outcome() == Outcome.winFor(board.toMove()))
                        .findFirst());
    }

    private Proof optimise(Board position, Budget whole, Proof proof) {
        return proof.shortest()
                ? proof
                : engine.optimise(position, proof, whole.part(OPTIMISE_NODES), new SplitMix64(0));
    }

    @Override
    public long nodes() {
        return budget.nodes() + helpers.stream().mapToLong(Budget::nodes).sum();
    }

    @Override
    public double share() {
        return context.share();
    }

    @Override
    public boolean isADrawInReach() {
        return fits || share() > 0 || DrawProver.isPromising(board);
    }
}
