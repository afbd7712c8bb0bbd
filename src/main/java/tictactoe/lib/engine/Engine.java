package tictactoe.lib.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.core.ProofStore;
import tictactoe.lib.engine.core.ProofTable;
import tictactoe.lib.engine.exact.DrawProver;
import tictactoe.lib.engine.exact.ExactProver;
import tictactoe.lib.engine.exact.SearchContext;
import tictactoe.lib.engine.mate.MateProver;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.search.Evaluator;
import tictactoe.lib.engine.search.IterativeDeepening;
import tictactoe.lib.engine.threats.WinProver;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * The provers and the alpha-beta search for one size and variant of board. Their tables are kept, so what is learned on
 * one position serves the next. Every board that it is asked about must be unfinished.
 */
public final class Engine {
    /** The guided search finds a win that takes more nodes than this sooner than the VCT search does. */
    private static final long MAX_VCT_NODES = 20_000;

    /** The search for a short win takes a few thousand nodes on 15x15. This only bounds a contrived position. */
    private static final long MAX_SHORT_WIN_NODES = 3_000_000;

    /** Where the exact search will finish anyway, the search for a win gets at most this of each slice. */
    private static final long MAX_WIN_PROVER_NODES = 200_000;

    /** What the exact search does without. They take long to build, and a small board seldom needs them. */
    private record Searches(IterativeDeepening alphaBeta, WinProver winProver) {}

    private final SearchContext context;
    private final MateProver mateProver = new MateProver();
    private final Supplier<Searches> builder;
    private @Nullable Searches searches;

    public Engine(Board board, long tableBytes) {
        this(board, tableBytes, Evaluator::of);
    }

    Engine(Board board, long tableBytes, Function<Position, Evaluator> evaluator) {
        this(board, tableBytes, evaluator, ProofTable.ofBytes(tableBytes));
    }

    private Engine(Board board, long tableBytes, Function<Position, Evaluator> evaluator, ProofStore proofs) {
        this(board, tableBytes, evaluator, new SearchContext(proofs), proofs);
    }

    /** With a context for the exact search and a store for the proved wins, which other engines may share. */
    Engine(
            Board board,
            long tableBytes,
            Function<Position, Evaluator> evaluator,
            SearchContext context,
            ProofStore wins) {
        this.context = context;
        builder = () -> {
            Position position = Position.of(board);
            IterativeDeepening search = new IterativeDeepening(position, evaluator.apply(position), tableBytes / 4);
            return new Searches(search, new WinProver(search, wins, tableBytes / 2));
        };
    }

    private Searches searches() {
        if (searches == null) {
            searches = builder.get();
        }
        return searches;
    }

    /** The result with best play, from whichever prover finds it first. Empty if the budget is not enough. */
    public Optional<Proof> prove(Board board, Budget budget) {
        return budget.inGrowingSlices(Budget.FIRST_SLICE, slice -> tryEachProver(board, budget, slice));
    }

    /** One round of {@link #prove}, on about {@code slice} nodes of the budget. */
    Optional<Proof> tryEachProver(Board board, Budget budget, long slice) {
        if (ExactProver.fits(board)) {
            return proveExactly(board, budget.part(slice))
                    .or(() -> proveAWin(board, budget, Math.min(slice / 4, MAX_WIN_PROVER_NODES)));
        }
        return DrawProver.byPotential(board)
                .or(() -> drawByPassing(board, budget.part(slice)))
                .or(() -> proveAWin(board, budget, slice));
    }

    /** The draw of a side that may answer a pass with one, and that loses whichever cell it takes. */
    private Optional<Proof> drawByPassing(Board board, Budget budget) {
        return board.passWouldDraw() && winProver().losesUnlessItPasses(board, budget)
                ? Optional.of(Proof.ofAnyLength(board, Outcome.DRAW, Cell.PASS))
                : Optional.empty();
    }

    /** As {@link #prove}, by the exact search alone. Empty on a board that is too large for it. */
    public Optional<Proof> proveExactly(Board board, Budget budget) {
        return ExactProver.on(board, context, budget).flatMap(ExactProver::prove);
    }

    /** Looks for a win of either side, the cheap ways first, on about {@code slice} nodes of the budget. */
    Optional<Proof> proveAWin(Board board, Budget budget, long slice) {
        long quick = Math.min(slice / 8, MAX_VCT_NODES);
        WinProver winProver = winProver();
        return winProver
                .byThreats(board, board.toMove(), budget.part(quick))
                .or(() -> winProver.byThreats(board, board.toMove().opponent(), budget.part(quick)))
                .or(() -> winProver.byFours(board, budget.part(slice / 2)))
                .or(() -> {
                    Mark favourite = winProver.favourite(board, budget.part(slice / 8));
                    return winProver
                            .byGuide(board, favourite, budget.part(slice))
                            .or(() -> mateProver.shortWin(board, board.toMove(), budget.part(slice / 2)))
                            .or(() -> byBestFirst(board, favourite, budget, slice));
                });
    }

    /**
     * It comes last, as its wins are the longest, and not where the exact search has better use for the nodes. The side
     * to move gets a turn even if it is not the favourite: the win in a composed problem is one that looks unlikely.
     */
    private Optional<Proof> byBestFirst(Board board, Mark favourite, Budget budget, long slice) {
        if (ExactProver.fits(board) || slice <= Budget.FIRST_SLICE) {
            return Optional.empty();
        }
        return winProver()
                .byBestFirst(board, favourite, budget.part(slice / 3))
                .or(() -> winProver().byBestFirst(board, board.toMove(), budget.part(slice / 3)));
    }

    /** The quickest win of the side to move, if it takes up to four moves. It has a limit of its own. */
    public Optional<Proof> shortWin(Board board) {
        return mateProver.shortWin(board, board.toMove(), Budget.ofNodes(MAX_SHORT_WIN_NODES));
    }

    /** See {@link ExactProver#optimise}. On a board that is too large for that, the proof stays as it is. */
    public Proof optimise(Board board, Proof proof, Budget budget, SplitMix64 rng) {
        return ExactProver.on(board, context, budget)
                .map(prover -> prover.optimise(proof, rng))
                .orElse(proof);
    }

    /** The move that the alpha-beta search likes best; {@code rng} chooses among equals. */
    public Cell guess(Board board, Budget budget, SplitMix64 rng) {
        return Grid.cell(searchAt(board).choose(budget, rng).move());
    }

    /** The moves that need no search or, without any, those that are worth one, the likeliest first. None on an empty board. */
    public List<Cell> likelyMoves(Board board) {
        Position position = searchAt(board).position();
        List<Integer> forced = Tactics.forcedMoves(position, Threat.DOUBLE_FOUR);
        if (!forced.isEmpty() || board.markCount() == 0) {
            return Grid.cells(forced);
        }
        MoveList moves = new MoveList(position);
        moves.fillForRoot();
        return IntStream.range(0, moves.size())
                .map(moves::cell)
                .mapToObj(Grid::cell)
                .toList();
    }

    /** The alpha-beta search, with its position set to the board. */
    public IterativeDeepening searchAt(Board board) {
        IterativeDeepening search = searches().alphaBeta();
        search.position().setUp(board);
        return search;
    }

    public WinProver winProver() {
        return searches().winProver();
    }

    public MateProver mateProver() {
        return mateProver;
    }

    /** How a proved win goes on against the toughest defence. Empty if it is neither short nor a win by threats. */
    public Optional<List<Cell>> line(Board board, Proof win, Budget budget) {
        return win.shortest() && win.plies() <= MateProver.SHORT_PLIES
                ? mateProver.line(board, win, Budget.ofNodes(MAX_SHORT_WIN_NODES))
                : winProver().line(board, win, budget);
    }
}
