package tictactoe.features.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.lib.coach.Review;
import tictactoe.lib.coach.Review.Finding;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** A review as a whole: the order of its findings, its chart and its verdict. */
record ReviewReport(Session session, Review review) {
    /** The player's own first, and otherwise in the order of the game. */
    List<Finding> ownFirst() {
        Seats seats = session.round().seats();
        return review.findings().stream()
                .sorted(Comparator.comparing(finding -> seats.isComputer(finding.mover())))
                .toList();
    }

    /** The bars and their label. Takes the number of the move whose bar stands out, or 0. */
    List<String> chart(int highlighted) {
        Phrases phrases = new Phrases(session);
        Mark side = session.round().seats().firstPlayer();
        return List.of(
                new Chart(phrases, review.standings()).bars(side, highlighted),
                phrases.text("coach.chart.label", side));
    }

    /** Takes the finding that {@code retry} would go back to. */
    void sayVerdict(Optional<Finding> toRetry) {
        Phrases phrases = new Phrases(session);
        Review.NoTurningPoint none = review.noTurningPoint();
        if (none != null) {
            boolean onTime = none.why() == Review.Why.RESIGNED_EARLY
                    && session.round().game().ending().equals(Optional.of(Game.Ending.TIME));
            session.print(
                    onTime
                            ? phrases.text("coach.review.none.on_time", none.loser())
                            : phrases.about("coach.review.none", none.why(), none.loser()));
        }
        if (toRetry.isPresent()) {
            String numbers = phrases.list(review.findings().stream().map(finding -> String.valueOf(finding.number())));
            session.show(Message.text(phrases.text("coach.review.turning_points", numbers))
                    .except(Style.LIVE));
            session.say("coach.review.retry", toRetry.get().number());
        } else if (none == null || none.why() == Review.Why.RESIGNED_EARLY) {
            session.say(review.isFlawless() ? "coach.review.flawless" : "coach.review.none_found");
        }
        chart(0).forEach(line -> session.show(Message.text(line).except(Style.WORDS)));
        session.show(
                Message.text(new Chart(phrases, review.standings()).words()).only(Style.WORDS));
    }
}
