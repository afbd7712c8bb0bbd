package tictactoe.app.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.app.Session;
import tictactoe.coach.Review;
import tictactoe.coach.Review.Finding;
import tictactoe.game.Seats;
import tictactoe.rules.Mark;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** A review as a whole: the order of its findings, its chart and its verdict. */
record ReviewReport(Session session, Review review) {
    /** The player's own first, and otherwise in the order of the game. */
    List<Finding> ownFirst() {
        Seats seats = session.mode().round().seats();
        return review.findings().stream()
                .sorted(Comparator.comparing(finding -> seats.isComputer(finding.mover())))
                .toList();
    }

    /** The bars and their label. Takes the number of the move whose bar stands out, or 0. */
    List<String> chart(int highlighted) {
        Phrases phrases = new Phrases(session);
        Mark side = session.mode().round().seats().firstPlayer();
        return List.of(
                new Chart(phrases, review.standings()).bars(side, highlighted), phrases.get("chart.label", side));
    }

    /** Takes the finding that {@code retry} would go back to. */
    void sayVerdict(Optional<Finding> toRetry) {
        Phrases phrases = new Phrases(session);
        Review.NoTurningPoint none = review.noTurningPoint();
        if (none != null) {
            session.say(phrases.about("review.none", none.why(), none.loser()));
        }
        if (toRetry.isPresent()) {
            String numbers = phrases.list(review.findings().stream().map(finding -> String.valueOf(finding.number())));
            session.show(
                    Message.text(phrases.get("review.turning_points", numbers)).except(Style.LIVE));
            session.say(phrases.get("review.retry", toRetry.get().number()));
        } else if (none == null || none.why() == Review.Why.RESIGNED_EARLY) {
            session.say(phrases.get(review.isFlawless() ? "review.flawless" : "review.none_found"));
        }
        chart(0).forEach(line -> session.show(Message.text(line).except(Style.WORDS)));
        session.show(
                Message.text(new Chart(phrases, review.standings()).words()).only(Style.WORDS));
    }
}
