package tictactoe.coach;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/**
 * What the coach makes of a game.
 *
 * @param standings how the game stood at its origin, and after each move
 * @param findings the moves that made things worse, in order
 * @param noChoice null unless a side lost without a turning point
 */
public record Review(
        List<Standing> standings,
        List<Finding> findings,
        @Nullable NoChoice noChoice) {
    /** A loss without a turning point: no move that could have saved the loser was found, or none exists if proved. */
    public record NoChoice(Mark loser, boolean proved) {}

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
        /** A win was proved before the move, and nothing after it. */
        LEFT_A_PROVED_WIN,
        /** A loss is proved after the move, and none after the better one. */
        ALLOWED_A_WIN,
        /** A guess: the chances fell, and no loss is proved. */
        LOST_GROUND
    }

    /**
     * One mistake.
     *
     * @param after the game just after the move
     * @param punishment how the opponent could then win, or null if that is not proved
     * @param chanceBefore the mover's
     * @param turningPoint whether this is where the game was lost
     */
    public record Finding(
            Game after,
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

        public Mark mover() {
            return better.mover();
        }
    }

    /** Without the findings in that many first moves. */
    public Review skipping(int moves) {
        return new Review(
                standings,
                findings.stream().filter(finding -> finding.number() > moves).toList(),
                noChoice);
    }

    /** Whether it is proved that no move changed the result. */
    public boolean isFlawless() {
        return findings.isEmpty() && standings.stream().allMatch(Standing::proved);
    }
}
