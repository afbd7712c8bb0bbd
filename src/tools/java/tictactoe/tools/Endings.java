package tictactoe.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tictactoe.jar.Jar;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Rules;

/**
 * Gives {@code solve} ten seconds, in a fresh JVM, on a position 10 to 25 plies before the end of each recorded match
 * game. Not every such position is a forced win: the loser may have gone wrong later.
 */
final class Endings {
    private static final int NEAREST = 10;
    private static final int FURTHEST = 25;

    private Endings() {}

    static List<Game> matchGames(int side) throws IOException {
        return Files.readAllLines(Path.of("src/tools/data/match-games-" + side + ".txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> Games.play(Rules.of(side, side), line))
                .toList();
    }

    /** Takes the side of the board: 15 or 20. */
    public static void main(String[] args) throws Exception {
        List<Game> games = matchGames(Integer.parseInt(args[0]));
        Map<String, Integer> tally = new TreeMap<>();
        Samples times = new Samples();
        for (int index = 0; index < games.size(); index++) {
            Game game = games.get(index);
            int plies = NEAREST + index % (FURTHEST - NEAREST + 1);

            String moves = game.moves().stream()
                    .limit(game.board().markCount() - plies)
                    .map(cell -> cell.row() + "," + cell.column())
                    .collect(Collectors.joining(" "));
            long start = System.nanoTime();
            String answer = Jar.run(
                            Jar.command(
                                    Path.of("."), "solve", "--size", args[0], "--time-limit", "10", "--moves", moves),
                            "")
                    .out();
            times.addMillisSince(start);
            boolean agrees = answer.startsWith(game.outcome().winner().orElseThrow() + " wins");
            System.out.printf("game %d, %d plies before the end: %s%n", index + 1, plies, answer.replace('\n', ' '));
            tally.merge(
                    answer.startsWith("Unknown")
                            ? "unknown"
                            : agrees ? "proved for the winner" : "proved for the loser",
                    1,
                    Integer::sum);
        }
        System.out.printf("%s of %d, median %.0f ms%n", tally, games.size(), times.median());
    }
}
