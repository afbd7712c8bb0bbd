package tictactoe.lib.coach;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/**
 * What the coach makes of a game.
 *
 * @param standings how the game stood at its origin, and after each move
 * @param findings the moves that made things worse, in order
 * @param noTurningPoint null unless a side lost without a turning point
 */
public record Review(
        List<Standing> standings,
        List<Finding> findings,
        @Nullable NoTurningPoint noTurningPoint) {
    /** A loss without a turning point, and the reason. */
    public record NoTurningPoint(Mark loser, Why why) {}

    public enum Why {
        /** Proved: every position in which the loser moved was lost. */
        ALWAYS_LOST,
        /** A guess: it was hopeless in each of them. */
        NEVER_STOOD_WELL,
        /** It gave up a position that is not known to be lost. */
        RESIGNED_EARLY,
        /** It had chances, but no move was found that would have kept them. */
        NO_BETTER_MOVE
    }

    /** A chance for X, or if it is proved the result: 1, a half or 0. */
    public record Standing(double chanceOfX, boolean proved) {
        public double chanceOf(Mark mark) {
            return mark == Mark.X ? chanceOfX : 1 - chanceOfX;
        }

        boolean isWonBy(Mark mark) {
            return proved && chanceOf(mark) == 1;
        }
    }

    public enum Fault {
        THREW_A_WIN_FOR_A_DRAW,
        THREW_A_WIN_FOR_A_LOSS,
        THREW_A_DRAW,
        /** A guess: a win was proved before the move, and nothing after it. */
        LEFT_A_PROVED_WIN,
        /** A guess: a loss is proved after the move, but not that the better one avoids it. */
        ALLOWED_A_WIN,
        /** A guess: the chances fell, and no loss is proved. */
        LOST_GROUND,
        CHOSE_THE_LOST_SIDE,
        /** A guess. */
        CHOSE_THE_WORSE_SIDE,
        /** A guess: the last stone of an {@link Opening} let the other player choose a better side. */
        LAID_AN_UNEVEN_OPENING
    }

    /**
     * One mistake.
     *
     * @param after the game just after the move
     * @param mover the side of the player who made it, who in an {@link Opening} may have placed the other side's stone
     * @param punishment how the opponent could then win, or null if that is not proved
     * @param chanceBefore the mover's
     * @param turningPoint whether this is where the game was lost
     */
    public record Finding(
            Game after,
            Mark mover,
            Fault fault,
            Advice better,
            @Nullable Advice punishment,
            double chanceBefore,
            double chanceAfter,
            boolean turningPoint) {
        public Game before() {
            return after.previous().orElseThrow();
        }

        public int number() {
            return after.moveNumber();
        }

        /** Whether the mistake is the choice of a side, just before the move. */
        public boolean isChoice() {
            return fault == Fault.CHOSE_THE_LOST_SIDE || fault == Fault.CHOSE_THE_WORSE_SIDE;
        }

        /** Whether the player should have taken X, so that no move of theirs would have been better. */
        public boolean shouldHaveSwapped() {
            return isChoice() && mover == Mark.O;
        }
    }

    /** Whether it is proved that no move changed the result. */
    public boolean isFlawless() {
        return findings.isEmpty() && standings.stream().allMatch(Standing::proved);
    }
}
