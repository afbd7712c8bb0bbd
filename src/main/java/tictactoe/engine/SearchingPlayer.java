package tictactoe.engine;

import java.util.Optional;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.ProofTable;
import tictactoe.engine.core.SplitMix64;
import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.exact.SearchContext;
import tictactoe.engine.position.LinePattern;
import tictactoe.engine.search.Evaluator;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * Levels 6 to 10: a proved move if the exact search finds one, and else the alpha-beta search's. Each move starts with
 * empty tables, so that nothing left by an earlier search can change it.
 */
final class SearchingPlayer {
    private static final int TABLE_BYTES = 2 << 20;
    private static final int HARD_TABLE_BYTES = 16 << 20;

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
        long toGuess = ExactProver.fits(board) || Evaluator.usesNetworks(board.rules()) ? 200_000 : 400_000;
        long nodes = NodeLimit.scaled(toGuess, board.rules());
        return provedMove(board, HARD_TABLE_BYTES, 80_000, rng)
                .orElseGet(() -> new Engine(board, HARD_TABLE_BYTES).guess(board, Budget.ofNodes(nodes), rng));
    }

    private static Optional<Cell> provedMove(Board board, int tableBytes, long nodes, SplitMix64 rng) {
        SearchContext context = new SearchContext(new ProofTable(tableBytes / ProofTable.BYTES_PER_ENTRY));
        return ExactProver.on(board, context, Budget.ofNodes(nodes))
                .flatMap(ExactProver::prove)
                .flatMap(proof -> ExactProver.on(board, context, Budget.ofNodes(nodes))
                        .map(prover -> prover.optimise(proof, rng).move()));
    }
}
