package tictactoe.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import tictactoe.jar.Jar;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Rules;

/** How long the jar takes, in a 256 MB heap, for a move at level hard, and for the review of 60 moves. */
final class Latency {
    private static final int MOST_MOVES = 60;
    private static final List<String> BOARDS =
            List.of("3 3", "4 4", "6 4", "8 5", "10 6", "15 5", "26 5", "26 6", "26 26");

    private Latency() {}

    public static void main(String[] args) throws Exception {
        Path here = Path.of(".");
        for (String board : BOARDS) {
            String[] rules = board.split(" ");
            Samples moves = new Samples();
            for (int seed = 1; moves.count() < MOST_MOVES; seed++) {
                watch(
                        Jar.command(
                                here,
                                "-Xmx256m",
                                "--size",
                                rules[0],
                                "--win",
                                rules[1],
                                "--level",
                                "hard",
                                "--players",
                                "0",
                                "--seed",
                                "" + seed),
                        moves);
            }
            System.out.printf(
                    "%sx%1$s, %s in a row: %d moves, median %.0f, 95th percentile %.0f, worst %.0f ms%n",
                    rules[0], rules[1], moves.count(), moves.median(), moves.percentile(95), moves.percentile(100));
        }
        Game match = Endings.matchGames(15).stream()
                .filter(game -> game.moves().size() >= MOST_MOVES)
                .findFirst()
                .orElseThrow();
        for (Game game : List.of(
                match,
                Games.random(Rules.of(15, 15), MOST_MOVES, new Random(1)),
                Games.random(Rules.of(26, 26), MOST_MOVES, new Random(1)))) {
            String moves = game.moves().stream()
                    .limit(MOST_MOVES)
                    .map(move -> move + "\n")
                    .collect(Collectors.joining());
            long start = System.nanoTime();
            Jar.run(
                    Jar.command(here, "-Xmx256m", "--size", "" + game.rules().rows(), "--players", "2"),
                    moves + "review\n");
            System.out.printf(
                    "review of a %s game, %s: %.1f s%n",
                    game == match ? "match" : "random", game.rules(), (System.nanoTime() - start) / 1e9);
        }
    }

    /** Times each move from the line before it, the first one in a cold JVM included. */
    static void watch(ProcessBuilder command, Samples moves) throws Exception {
        Process game = command.start();
        BufferedReader output = game.inputReader(UTF_8);
        int played = 0;
        long start = 0;
        for (String line = output.readLine(); line != null && played < MOST_MOVES; line = output.readLine()) {
            if (line.contains(" plays ")) {
                moves.addMillisSince(start);
                played++;
            }
            start = line.contains(" plays ") || start == 0 ? System.nanoTime() : start;
        }
        game.destroyForcibly().waitFor();
    }
}
