package tictactoe.lib.engine;

import java.util.Optional;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.core.ProofTable;
import tictactoe.lib.engine.exact.ExactProver;
import tictactoe.lib.engine.exact.SearchContext;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.LinePattern;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.search.Evaluator;
import tictactoe.lib.engine.search.IterativeDeepening.Estimate;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * Levels 6 to 10: a proved move if the exact search finds one, and else the alpha-beta search's. Each move starts with
 * empty tables, so that nothing left by an earlier search can change it.
 */
final class SearchingPlayer {
    private static final int TABLE_BYTES = 2 << 20;
    private static final int HARD_TABLE_BYTES = 16 << 20;
    private static final long VCF_NODES = 10_000;
    /** With more empty cells than this, a node of the exact search takes several times as long. */
    private static final int MAX_QUICK_CELLS = 42;

    private SearchingPlayer() {}

    /**
     * A level below {@code hard} has no networks: even without a search they are too big a step up from {@code medium}.
     *
     * @param toProve nodes for the exact search, on a board small enough for it
     * @param toGuess nodes for the alpha-beta search, with up to five in a row
     */
    static Cell move(Board board, long toProve, long toGuess, SplitMix64 rng) {
        long nodes = toGuess / LinePattern.slowness(board.rules().winLength());
        return provedMove(board, TABLE_BYTES, toProve, rng)
                .orElseGet(() ->
                        new Engine(board, TABLE_BYTES, Evaluator::plain).guess(board, Budget.ofNodes(nodes), rng));
    }

    static Cell hardMove(Board board, SplitMix64 rng) {
        boolean slowToProve = board.rules().cellCount() - board.markCount() > MAX_QUICK_CELLS;
        return provedMove(board, HARD_TABLE_BYTES, slowToProve ? 25_000 : 80_000, rng)
                .orElseGet(() -> searchedMove(board, rng));
    }

    /** The alpha-beta search skips odd moves, so the provers look for the wins that it can miss. */
    private static Cell searchedMove(Board board, SplitMix64 rng) {
        Engine engine = new Engine(board, HARD_TABLE_BYTES);
        Optional<Proof> quickest = engine.shortWin(board);
        if (quickest.isPresent()) {
            return quickest.get().move();
        }
        long nodes = ExactProver.fits(board) ? 100_000 : Evaluator.usesNetworks(board.rules()) ? 135_000 : 370_000;
        Estimate best = engine.searchAt(board).choose(Budget.ofNodes(NodeLimit.scaled(nodes, board.rules())), rng);
        Optional<Proof> byFours = Scores.isWin(best.score())
                ? Optional.empty()
                : engine.winProver().byFours(board, Budget.ofNodes(VCF_NODES));
        Cell move = byFours.map(Proof::move).orElse(Grid.cell(best.move()));
        return board.passWouldDraw() && (Scores.isLoss(best.score()) || loses(engine, board.play(move)))
                ? Cell.PASS
                : move;
    }

    /** A forced move gets no search, and so no score. */
    private static boolean loses(Engine engine, Board after) {
        return !after.outcome().isOver() && engine.shortWin(after).isPresent();
    }

    private static Optional<Cell> provedMove(Board board, int tableBytes, long nodes, SplitMix64 rng) {
        SearchContext context = new SearchContext(ProofTable.ofBytes(tableBytes));
        return ExactProver.on(board, context, Budget.ofNodes(nodes))
                .flatMap(ExactProver::prove)
                .flatMap(proof -> ExactProver.on(board, context, Budget.ofNodes(nodes))
                        .map(prover -> prover.optimise(proof, rng).move()));
    }
}
