package tictactoe.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.Dice;
import tictactoe.engine.core.Proof;
import tictactoe.engine.core.Race;
import tictactoe.engine.core.SharedProofTable;
import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.exact.Teamwork;
import tictactoe.engine.exact.WideProver;
import tictactoe.rules.Board;
import tictactoe.rules.Outcome;

/** Proves the value of one unfinished position by search alone, against the clock. */
public final class Solver {
    /**
     * How many threads search.
     *
     * @param nodesAlone how long one thread goes first, so that a proof of that length repeats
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

    private static final long FIRST_TURN = 20_000;
    private static final long LAST_TURN = 1L << 44;
    /** Where the exact search will get there anyway, a turn of the search for a win is no longer than this. */
    private static final long LONGEST_SIDE_TURN = 200_000;

    private final Board board;
    private final boolean fits;
    private final Budget budget;
    private final Threads threads;
    private final Teamwork team;
    private final Analyst analyst;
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
        team = Teamwork.together(new SharedProofTable(fits ? bytes * 7 / 8 : bytes / 4));
        analyst = new Analyst(board.rules(), Math.min(Effort.MOST_SOLVER_TABLE_BYTES, bytes / (fits ? 16 : 2)));
    }

    /** Empty if the time runs out or the thread is interrupted first. */
    public Optional<Solution> solve() {
        Optional<Proof> proof = Optional.empty();
        long turn = FIRST_TURN;
        for (; proof.isEmpty() && goesOn(budget, turn) && isAlone(turn); turn *= 3) {
            proof = takeTurn(turn);
        }
        if (proof.isEmpty() && goesOn(budget, turn)) {
            proof = together(turn);
        }
        return proof.map(this::polish).map(best -> new Solution(best.outcome(), best.move()));
    }

    private boolean isAlone(long turn) {
        return threads.count() == 1 || turn == FIRST_TURN || budget.nodes() < threads.nodesAlone();
    }

    private static boolean goesOn(Budget budget, long turn) {
        return !budget.isSpent() && turn < LAST_TURN;
    }

    /** Which search suits a position is not known beforehand, so they take turns, each turn longer than the last. */
    private Optional<Proof> takeTurn(long turn) {
        if (fits) {
            return search(budget.part(turn))
                    .or(() -> analyst.proveAWin(board, budget, Math.min(turn / 4, LONGEST_SIDE_TURN)));
        }
        return ExactProver.drawByPotential(board)
                .or(() -> analyst.proveAWin(board, budget, turn))
                .or(() -> search(budget.part(isADrawInReach() ? turn : Math.max(FIRST_TURN, turn / 16))));
    }

    private Optional<Proof> search(Budget part) {
        return fits
                ? ExactProver.on(board, team, part).flatMap(ExactProver::prove)
                : WideProver.draw(board, team, part);
    }

    /** The helpers have no clock: they stop when the race ends. */
    private Optional<Proof> together(long firstTurn) {
        List<Supplier<Optional<Proof>>> others = new ArrayList<>();
        for (int helper = 1; helper < threads.count(); helper++) {
            Budget own = Budget.unlimited();
            helpers.add(own);
            others.add(() -> inTurns(own, firstTurn, turn -> search(fits ? own : own.part(turn))));
        }
        return Race.run(() -> inTurns(budget, firstTurn, this::takeTurn), others);
    }

    private static Optional<Proof> inTurns(Budget budget, long first, LongFunction<Optional<Proof>> search) {
        Optional<Proof> proof = Optional.empty();
        for (long turn = first; proof.isEmpty() && goesOn(budget, turn); turn *= 3) {
            proof = search.apply(turn);
        }
        return proof;
    }

    private Proof polish(Proof proof) {
        return proof.outcome() == Outcome.DRAW
                ? proof
                : ExactProver.on(board, team, budget.part(Effort.SOLVER_POLISH_NODES))
                        .map(prover -> prover.polish(proof, new Dice(0)))
                        .orElse(proof);
    }

    /** The nodes searched so far. Another thread may ask, to show progress. */
    public long nodes() {
        return budget.nodes() + helpers.stream().mapToLong(Budget::nodes).sum();
    }

    /** How far the proof is that a side cannot win, from 0 to 1. Another thread may ask. */
    public double share() {
        return team.share();
    }

    /** Whether more time may prove a draw, and not just find a forced win. */
    public boolean isADrawInReach() {
        return fits || share() > 0 || WideProver.isPromising(board);
    }
}
