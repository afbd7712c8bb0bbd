package tictactoe.console.coaching;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import tictactoe.coach.Review;
import tictactoe.coach.Review.Finding;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.Slide;
import tictactoe.console.view.View;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** {@code review}: the chart, a slide for each mistake, and the verdict. */
final class ReviewReport {
    /** Up to this many cells a review is over at once, so it shows no progress. */
    private static final int SMALL_BOARD = 16;

    private static final int MOVES_PER_REPORT = 10;

    private final Table table;
    private final Phrases phrases;

    ReviewReport(Table table) {
        this.table = table;
        phrases = new Phrases(table);
    }

    /** Turns the number of moves done into a report now and then. */
    IntConsumer counter(Consumer<String> progress) {
        Game game = table.game();
        return done -> {
            if (game.rules().cellCount() > SMALL_BOARD && (done == 1 || done % MOVES_PER_REPORT == 0)) {
                progress.accept(phrases.get("review.progress", done, game.moveNumber()));
            }
        };
    }

    /** Takes the findings in the order in which to show them. */
    List<Item> of(Review review, List<Finding> findings) {
        View.Style style = table.view().style();
        Chart chart = new Chart(phrases, review.standings());
        Mark side = table.round().seating().isComputer(Mark.X) ? Mark.O : Mark.X;
        List<Slide> slides = findings.stream()
                .map(finding -> new FindingSlide(phrases, finding)
                        .of(
                                style == View.Style.LIVE ? List.of(chart.bars(side, finding.number())) : List.of(),
                                table.session().isPractice() ? null : finding.before()))
                .toList();
        List<Item> items = new ArrayList<>(List.of(new Item.Slides(slides)));
        items.addAll(Item.lines(verdict(review, findings)));
        items.add(new Item.Line(style == View.Style.WORDS ? chart.words() : chart.bars(side, 0)));
        return items;
    }

    private List<String> verdict(Review review, List<Finding> findings) {
        List<String> verdict = new ArrayList<>();
        Review.NoChoice noChoice = review.noChoice();
        if (noChoice != null) {
            verdict.add(
                    phrases.get(noChoice.proved() ? "review.no_choice" : "review.no_choice.guess", noChoice.loser()));
        }
        if (!findings.isEmpty()) {
            verdict.add(phrases.get(
                    "review.turning_points",
                    phrases.list(review.findings().stream().map(finding -> String.valueOf(finding.number())))));
            verdict.add(phrases.get("review.retry", findings.get(0).number()));
        } else if (noChoice == null) {
            verdict.add(phrases.get(review.isFlawless() ? "review.flawless" : "review.none_found"));
        }
        return verdict;
    }
}
