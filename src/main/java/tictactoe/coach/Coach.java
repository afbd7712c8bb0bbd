package tictactoe.coach;

import java.util.function.IntConsumer;
import tictactoe.engine.Analyst;
import tictactoe.engine.Appraiser;
import tictactoe.engine.Effort;
import tictactoe.engine.Look;
import tictactoe.engine.core.Dice;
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
        return Advice.of(board, analystFor(board).choose(board, Effort.hint(board), new Dice(0)));
    }

    /** The move that looks best in an unfinished position, for a caller that has failed to prove one. */
    public static Cell guess(Board board) {
        return new Appraiser(analystFor(board)).bestMove(board, Look.CAREFUL);
    }

    /** The moves of an unfinished position, with their values. */
    public static Analysis analyse(Board board) {
        return new Ranking(new Appraiser(analystFor(board)), board).analysis();
    }

    /** The progress is told how many moves have had a first look. */
    public static Review review(Game game, IntConsumer progress) {
        Appraiser appraiser = new Appraiser(analystFor(game.board()));
        return new Reviewer(appraiser, new Timeline(appraiser, game, progress)).review(game.outcome());
    }

    private static Analyst analystFor(Board board) {
        return new Analyst(board.rules(), Effort.COACH_TABLE_BYTES);
    }
}
