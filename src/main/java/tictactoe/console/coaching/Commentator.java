package tictactoe.console.coaching;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import tictactoe.coach.Advice;
import tictactoe.coach.Coach;
import tictactoe.coach.Review;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.Slide;
import tictactoe.console.view.View;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.text.Messages;

/** Puts the coach's hints and reviews into a player's words. */
final class Commentator {
    /** Up to this many cells a review is over at once, so it shows no progress. */
    private static final int SMALL_BOARD = 16;

    private static final int MOVES_PER_REPORT = 10;

    private final Messages messages;
    private final Table table;

    Commentator(Table table) {
        this.table = table;
        this.messages = table.language().messages("coach");
    }

    Reply hint() {
        Game game = table.game();
        if (game.isOver()) {
            return Reply.say(table.messages().get("refusal.game_over"));
        }
        Advice advice = table.view().await(progress -> Coach.hint(game.board()));
        return Reply.show(List.of(new Item.Signs(Map.of(advice.move(), " * "))))
                .andSay(List.of(
                        messages.get("hint", advice.move(), reason(advice), certainty(advice)) + forcingLine(advice)));
    }

    Reply review() {
        Game game = table.game();
        int moves = game.board().markCount();
        if (moves == 0) {
            return Reply.say(table.messages().get("refusal.no_moves"));
        }
        Review review = table.view()
                .await(progress -> Review.of(game, done -> {
                    if (game.rules().cellCount() > SMALL_BOARD && (done == 1 || done % MOVES_PER_REPORT == 0)) {
                        progress.accept(messages.get("review.progress", done, moves));
                    }
                }));
        List<Slide> slides = review.findings().stream().map(this::slide).toList();
        return Reply.show(List.of(new Item.Slides(slides))).andSay(summary(review));
    }

    private List<String> summary(Review review) {
        List<Integer> turningPoints = review.findings().stream()
                .map(finding -> finding.after().board().markCount())
                .toList();
        String verdict = turningPoints.isEmpty()
                ? messages.get(review.unjudged().isEmpty() ? "review.flawless" : "review.none_found")
                : messages.get("review.turning_points", ranges(turningPoints));
        return review.unjudged().isEmpty()
                ? List.of(verdict)
                : List.of(verdict, messages.get("review.unjudged", ranges(review.unjudged())));
    }

    private Slide slide(Review.Finding finding) {
        Advice better = finding.better();
        Game after = finding.after();
        String caption = messages.get(
                        "review.move",
                        after.board().markCount(),
                        better.mover(),
                        after.lastMove().orElseThrow(),
                        messages.about("fault", finding.fault()))
                + "\n" + messages.get("review.better", better.move(), reason(better)) + forcingLine(better);
        Advice punishment = finding.punishment();
        if (punishment != null) {
            caption +=
                    "\n" + messages.get("review.punishment", punishment.mover(), punishment.move(), reason(punishment))
                            + forcingLine(punishment);
        }
        return new Slide(
                caption, after, table.view().style() == View.Style.LIVE ? Map.of(better.move(), " * ") : Map.of());
    }

    private String reason(Advice advice) {
        return messages.about(
                "reason",
                advice.reason(),
                advice.mover().opponent(),
                advice.move().row(),
                advice.move().column());
    }

    private String certainty(Advice advice) {
        Outcome proved = advice.proved();
        return proved == null ? messages.get("hint.guess") : messages.about("hint", proved);
    }

    /** A line of its own, or nothing where the reason says it all. */
    private String forcingLine(Advice advice) {
        if (advice.line().size() <= 1) {
            return "";
        }
        StringJoiner line = new StringJoiner(table.messages().get("list.separator"));
        Mark mark = advice.mover();
        for (Cell cell : advice.line()) {
            line.add(mark + " " + cell);
            mark = mark.opponent();
        }
        return "\n" + messages.get("hint.line", line);
    }

    /** Ascending numbers as "1-4, 7". */
    private String ranges(List<Integer> numbers) {
        StringJoiner ranges = new StringJoiner(table.messages().get("list.separator"));
        for (int first : numbers) {
            int last = first;
            while (numbers.contains(last + 1)) {
                last++;
            }
            if (!numbers.contains(first - 1)) {
                ranges.add(first == last ? String.valueOf(first) : first + "-" + last);
            }
        }
        return ranges.toString();
    }
}
