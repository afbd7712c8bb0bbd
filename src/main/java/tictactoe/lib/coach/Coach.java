package tictactoe.lib.coach;

import java.util.function.IntConsumer;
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
        Analyser analyser = Analyser.of(board);
        return analyser.provedAdvice(board, 1).orElseGet(() -> Advice.guess(board, analyser.bestGuess(board)));
    }

    /** The move that looks best in an unfinished position, for a caller that has failed to prove one. */
    public static Cell guess(Board board) {
        return Analyser.of(board).bestGuess(board);
    }

    /** The moves of an unfinished position, with their values. {@code effort} multiplies the usual limits. */
    public static Analysis analyse(Board board, int effort) {
        return new MoveRanking(Analyser.of(board), board, effort).analysis();
    }

    /** {@code progress} is told how many moves have had their first, short search. */
    public static Review review(Game game, IntConsumer progress) {
        return review(game, Opening.NONE, progress);
    }

    /** The stones that an opening laid out are nobody's moves, so only the opening as a whole can be a mistake. */
    public static Review review(Game game, Opening opening, IntConsumer progress) {
        Analyser analyser = Analyser.of(game.board());
        return new Reviewer(analyser, new GameAnalysis(analyser, game, progress), opening).review(game.outcome());
    }
}
