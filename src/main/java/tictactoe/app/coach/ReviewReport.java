package tictactoe.app.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.app.Session;
import tictactoe.coach.Review;
import tictactoe.coach.Review.Finding;
import tictactoe.game.Seats;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** A review's findings in the order in which to show them, with its chart and its verdict. */
record ReviewReport(Session session, Review review) {
    /** The player's own first, and otherwise in the order of the game. */
    List<Finding> findings() {
        Seats seats = session.mode().round().seats();
        return review.findings().stream()
                .sorted(Comparator.comparing(finding -> seats.isComputer(finding.mover())))
                .toList();
    }

    /** Takes the number of the move whose bar stands out, or 0. */
    String chart(int highlighted) {
        return new Chart(new Phrases(session), review.standings())
                .bars(session.mode().round().seats().firstPlayer(), highlighted);
    }

    /** Takes the finding that {@code retry} would go back to. */
    void sayVerdict(Optional<Finding> toRetry) {
        Phrases phrases = new Phrases(session);
        Review.NoChoice noChoice = review.noChoice();
        if (noChoice != null) {
            session.say(
                    phrases.get(noChoice.proved() ? "review.no_choice" : "review.no_choice.guess", noChoice.loser()));
        }
        if (toRetry.isPresent()) {
            String numbers = phrases.list(review.findings().stream().map(finding -> String.valueOf(finding.number())));
            session.say(phrases.get("review.turning_points", numbers));
            session.say(phrases.get("review.retry", toRetry.get().number()));
        } else if (noChoice == null) {
            session.say(phrases.get(review.isFlawless() ? "review.flawless" : "review.none_found"));
        }
        session.show(Message.text(chart(0)).except(Style.WORDS));
        session.show(
                Message.text(new Chart(phrases, review.standings()).words()).only(Style.WORDS));
    }
}
