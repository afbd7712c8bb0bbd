package tictactoe.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tictactoe.coach.Coach;
import tictactoe.coach.Review;
import tictactoe.coach.Review.Finding;
import tictactoe.engine.Analyst;
import tictactoe.engine.Effort;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Reviews lost games, and lets the solver try to refute each move that a review only guesses to be better. */
final class Reviews {
    private static final Rules RULES = Rules.of(15, 15);
    private static final long TABLE_BYTES = 128 << 20;

    private Reviews() {}

    /** Gives the solver NODES for each move. */
    public static void main(String[] args) throws IOException {
        Effort effort = new Effort(false, Long.parseLong(args[0]), 0, 0, 0);
        List<Game> games = Files.readAllLines(Path.of("src/tools/data/lost-games-15.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> Games.play(RULES, line))
                .toList();
        List<Review> reviews = games.parallelStream()
                .map(game -> Coach.review(game, done -> {}))
                .toList();
        List<Finding> findings =
                reviews.stream().flatMap(review -> review.findings().stream()).toList();
        List<Finding> guesses = findings.stream()
                .filter(finding -> finding.better().proved() == null)
                .toList();
        List<Finding> refuted = guesses.parallelStream()
                .filter(finding -> loses(finding, effort))
                .toList();
        refuted.forEach(finding -> System.out.printf(
                "Refuted: %s after %s%n",
                finding.better().move(), finding.before().moves()));
        System.out.printf(
                "%d games, %d without a choice%n",
                games.size(),
                reviews.stream().filter(review -> review.noChoice() != null).count());
        Stream.of(findings, guesses, refuted)
                .map(list -> list.size() + " ("
                        + list.stream().filter(Finding::turningPoint).count() + " turning points)")
                .reduce((all, part) -> all + ", " + part)
                .ifPresent(counts -> System.out.println("Suggested, of them guessed, of them refuted: " + counts));
    }

    private static boolean loses(Finding finding, Effort effort) {
        Board after = finding.before().board().play(finding.better().move());
        return new Analyst(RULES, TABLE_BYTES)
                .prove(after, effort)
                .filter(proof -> proof.outcome() == Outcome.winFor(after.toMove()))
                .isPresent();
    }
}
