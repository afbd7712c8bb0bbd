package tictactoe.coach;

import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Game;

/**
 * What the coach makes of a game.
 *
 * @param findings the moves that made things worse, in order
 * @param unjudged the numbers of the moves about which nothing could be proved
 */
public record Review(List<Finding> findings, List<Integer> unjudged) {
    public enum Fault {
        THREW_A_WIN_FOR_A_DRAW,
        THREW_A_WIN_FOR_A_LOSS,
        THREW_A_DRAW,
        /** A win was proved before the move, and nothing after it. */
        LEFT_A_PROVED_WIN,
        /** A loss is proved after the move, and none after the better one. */
        ALLOWED_A_WIN
    }

    /**
     * One turning point.
     *
     * @param after the game just after the move
     * @param punishment how the opponent could then win, or null if that is not proved
     */
    public record Finding(
            Game after,
            Fault fault,
            Advice better,
            @Nullable Advice punishment) {}

    /**
     * Goes through a game on a fixed number of nodes. If the thread is interrupted, the moves not reached are unjudged.
     *
     * @param progress is told how many moves are done
     */
    public static Review of(Game game, IntConsumer progress) {
        return new Reviewer(game.rules()).review(game, progress);
    }
}
