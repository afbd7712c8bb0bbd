package tictactoe.console.coaching;

import java.util.Comparator;
import java.util.List;
import tictactoe.coach.Review;
import tictactoe.coach.Review.Finding;
import tictactoe.session.Round;

/**
 * The findings of the last review, which can be retried until another game begins.
 *
 * @param findings the player's own first, and otherwise in the order of the game
 */
record Lesson(int roundNumber, List<Finding> findings) {
    static Lesson of(Review review, Round round) {
        return new Lesson(
                round.number(),
                review.findings().stream()
                        .sorted(Comparator.comparing(finding -> round.seating().isComputer(finding.mover())))
                        .toList());
    }

    /** Whether a round that has just started is a retry. */
    boolean goesOnIn(Round round) {
        return round.number() == roundNumber
                && findings.stream().anyMatch(finding -> finding.before().equals(round.game()));
    }
}
