package tictactoe.tools;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tictactoe.jar.Jar;
import tictactoe.lib.coach.Coach;
import tictactoe.lib.coach.Review;
import tictactoe.lib.coach.Review.Finding;
import tictactoe.lib.engine.Level;
import tictactoe.lib.engine.Solver;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** Reviews lost 15x15 games of several levels, and checks the suggestions or times the reviews. */
final class Reviews {
    private static final Duration TO_REFUTE = Duration.ofSeconds(5);
    private static final int GAMES_PER_LEVEL = 8;

    private Reviews() {}

    /** Takes a SEED for the games. With the path of another JAR, it times that one's reviews against ours instead. */
    public static void main(String[] args) throws Exception {
        List<Game> games = lostGames(Long.parseLong(args[0]));
        if (args.length > 1) {
            time(games, args[1]);
        } else {
            check(games);
        }
    }

    /** Levels 3 to 8 each against the next, with both marks. */
    private static List<Game> lostGames(long seed) {
        List<Game> games = new ArrayList<>();
        for (int round = 1; games.size() < 6 * GAMES_PER_LEVEL; round++) {
            int weaker = Level.THREE.ordinal() + games.size() / GAMES_PER_LEVEL;
            Mark stronger = Mark.values()[games.size() % 2];
            Game game = Game.start(Rules.of(15, 15));
            while (!game.isOver()) {
                Level level = Level.values()[weaker + (game.board().toMove() == stronger ? 1 : 0)];
                game = game.after(level.move(game.board(), seed, round));
            }
            if (game.outcome() != Outcome.DRAW) {
                games.add(game);
            }
        }
        return games;
    }

    private static void check(List<Game> games) {
        List<Review> reviews = games.parallelStream()
                .map(game -> Coach.review(game, done -> {}))
                .toList();
        List<Finding> findings =
                reviews.stream().flatMap(review -> review.findings().stream()).toList();
        List<Finding> guesses = findings.stream()
                .filter(finding -> finding.better().proved() == null)
                .toList();
        List<Finding> refuted = guesses.parallelStream().filter(Reviews::loses).toList();
        refuted.forEach(finding -> System.out.printf(
                "Refuted: %s after %s%n",
                finding.better().move(), finding.before().moves()));
        System.out.printf(
                "%d games, %d without a turning point%n",
                games.size(),
                reviews.stream()
                        .filter(review -> review.noTurningPoint() != null)
                        .count());
        System.out.println("Suggested, of them guessed, of them refuted: "
                + Stream.of(findings, guesses, refuted)
                        .map(list -> list.size() + " ("
                                + list.stream().filter(Finding::turningPoint).count() + " turning points)")
                        .collect(Collectors.joining(", ")));
    }

    private static boolean loses(Finding finding) {
        Board after = finding.before().board().after(finding.better().move());
        return Solver.of(after, TO_REFUTE, Solver.Threads.exactly(1))
                .solve()
                .filter(solution -> solution.outcome() == Outcome.winFor(after.toMove()))
                .isPresent();
    }

    private static void time(List<Game> games, String other) throws Exception {
        Samples ours = new Samples();
        Samples theirs = new Samples();
        for (Game game : games) {
            time(game, Jar.PATH, ours);
            time(game, other, theirs);
        }
        for (int percent : new int[] {50, 95, 100}) {
            System.out.printf(
                    "percentile %d: ours %.0f ms, theirs %.0f ms%n",
                    percent, ours.percentile(percent), theirs.percentile(percent));
        }
    }

    private static void time(Game game, String jar, Samples samples) throws Exception {
        String moves = game.moves().stream().map(move -> move + "\n").collect(Collectors.joining());
        long start = System.nanoTime();
        Jar.run(
                Jar.command(Path.of(".")).command(Jar.JAVA, "-jar", jar, "--size", "15", "--players", "2"),
                moves + "review\n");
        samples.addMillisSince(start);
    }
}
