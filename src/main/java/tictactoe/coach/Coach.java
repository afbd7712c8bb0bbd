package tictactoe.coach;

import java.util.function.IntConsumer;
import tictactoe.engine.Engine;
import tictactoe.engine.NodeLimit;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.SplitMix64;
import tictactoe.engine.exact.ExactProver;
import tictactoe.engine.search.Evaluator;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * Answers a player's questions, each on a fixed number of nodes. It shares nothing with the computer player, so asking
 * changes no game. Interrupting the thread brings an answer at once, which is true as far as it goes.
 */
public final class Coach {
    private Coach() {}

    /** The best move that the coach can find in an unfinished position. */
    public static Advice hint(Board board) {
        if (board.rule().isTwist()) {
            return new TwistAnalyser().hint(board);
        }
        Engine engine = engineFor(board);
        long nodes = NodeLimit.LARGE.nodes(board);
        // The networks find as good a move on far fewer nodes, so the player need not wait as long.
        boolean networks = Evaluator.usesNetworks(board.rules()) && !ExactProver.fits(board);
        return engine.prove(board, Budget.ofNodes(networks ? nodes / 2 : nodes))
                .map(proof -> new GomokuAnalyser(engine).advise(board, proof, NodeLimit.LARGE))
                .orElseGet(() -> Advice.guess(board, guess(engine, board, networks ? nodes / 6 : nodes)));
    }

    /** The move that looks best in an unfinished position, for a caller that has failed to prove one. */
    public static Cell guess(Board board) {
        return board.rule().isTwist()
                ? new TwistAnalyser().guess(board, NodeLimit.LARGE).move()
                : guess(engineFor(board), board, NodeLimit.MEDIUM.nodes(board));
    }

    private static Cell guess(Engine engine, Board board, long nodes) {
        return engine.guess(board, Budget.ofNodes(nodes), new SplitMix64(0));
    }

    /** The moves of an unfinished position, with their values. {@code effort} multiplies the usual limits. */
    public static Analysis analyse(Board board, int effort) {
        return new MoveRanking(Analyser.of(board), board, effort).analysis();
    }

    /** {@code progress} is told how many moves have had their first, short search. */
    public static Review review(Game game, IntConsumer progress) {
        Analyser analyser = Analyser.of(game.board());
        return new Reviewer(analyser, new GameAnalysis(analyser, game, progress)).review(game.outcome());
    }

    private static Engine engineFor(Board board) {
        return new Engine(board, Analyser.TABLE_BYTES);
    }
}
