package tictactoe.engine;

import tictactoe.engine.core.Budget;
import tictactoe.engine.core.SplitMix64;
import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.position.LinePattern;
import tictactoe.engine.search.Evaluator;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * Levels 6 to 10: a proved move if the exact search finds one, and else the alpha-beta search's. Each move starts with
 * empty tables, so that nothing left by an earlier search can change it.
 */
final class SearchingPlayer {
    private SearchingPlayer() {}

    /**
     * A level below {@code hard} has no networks: even without a search they are too big a step up from {@code medium}.
     *
     * @param toProve nodes for the exact search, on a board small enough for it
     * @param toGuess nodes for the alpha-beta search, with up to five in a row
     */
    static Cell move(Board board, long toProve, long toGuess, SplitMix64 rng) {
        Engine engine = new Engine(board, 2 << 20, Evaluator::plain);
        return choose(
                engine,
                board,
                toProve,
                toGuess / LinePattern.slowness(board.rules().winLength()),
                rng);
    }

    static Cell hardMove(Board board, SplitMix64 rng) {
        long toGuess = ExactProver.fits(board) || Evaluator.usesNetworks(board.rules()) ? 200_000 : 400_000;
        return choose(new Engine(board, 16 << 20), board, 80_000, NodeLimit.scaled(toGuess, board.rules()), rng);
    }

    private static Cell choose(Engine engine, Board board, long toProve, long toGuess, SplitMix64 rng) {
        return engine.proveExactly(board, Budget.ofNodes(toProve))
                .map(proof -> engine.optimise(board, proof, Budget.ofNodes(toProve), rng)
                        .move())
                .orElseGet(() -> engine.guess(board, Budget.ofNodes(toGuess), rng));
    }
}
