package tictactoe.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import tictactoe.jar.Jar;
import tictactoe.rules.Game;

/** How long a player waits on 15x15 for {@code hard} and for a hint, in turns with another JAR. Each game has a new JVM. */
final class Waits {
    private static final int GAMES = 4;
    private static final int HINTS_A_GAME = 10;
    private static final int MOVES_BETWEEN_HINTS = 3;

    private Waits() {}

    public static void main(String[] args) throws Exception {
        List<String> jars = List.of(Jar.PATH, args[0]);
        List<Samples> moves = List.of(new Samples(), new Samples());
        List<Samples> firstMoves = List.of(new Samples(), new Samples());
        List<Samples> hints = List.of(new Samples(), new Samples());
        for (int game = 0; game < GAMES; game++) {
            for (int jar = 0; jar < jars.size(); jar++) {
                ProcessBuilder watched = command(jars.get(jar), "--players 0 --level hard --seed " + game);
                Latency.watch(watched, moves.get(jar));
                ProcessBuilder answered = command(jars.get(jar), "--level hard --seed " + game);
                time(answered, "8 8\n", "X plays", "O plays", firstMoves.get(jar));
                String asking = withHints(Endings.matchGames(15).get(33 * game));
                time(command(jars.get(jar), "--players 2"), asking, ": hint", "Hint: ", hints.get(jar));
            }
        }
        report("hard", moves);
        report("hard's first answer", firstMoves);
        report("hint", hints);
    }

    private static ProcessBuilder command(String jar, String options) {
        ProcessBuilder command = Jar.command(Path.of(".")).command(Jar.JAVA, "-jar", jar, "--size", "15");
        command.command().addAll(List.of(options.split(" ")));
        return command;
    }

    private static String withHints(Game game) {
        return game.moves().stream()
                .limit(HINTS_A_GAME * MOVES_BETWEEN_HINTS)
                .map(move -> move + (game.moves().indexOf(move) % MOVES_BETWEEN_HINTS == 2 ? "\nhint\n" : "\n"))
                .collect(Collectors.joining());
    }

    private static void time(ProcessBuilder command, String input, String from, String until, Samples samples)
            throws Exception {
        Process game = command.start();
        Jar.feed(game, stream -> stream.write(input.getBytes(UTF_8)));
        BufferedReader output = game.inputReader(UTF_8);
        long start = 0;
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.contains(from)) {
                start = System.nanoTime();
            } else if (line.contains(until)) {
                samples.addMillisSince(start);
            }
        }
        game.waitFor();
    }

    private static void report(String what, List<Samples> both) {
        for (int percent : new int[] {50, 95}) {
            double ours = both.get(0).percentile(percent);
            double theirs = both.get(1).percentile(percent);
            System.out.printf(
                    "%s, percentile %d of %d and %d: ours %.0f ms, theirs %.0f ms, ratio %.2f%n",
                    what, percent, both.get(0).count(), both.get(1).count(), ours, theirs, ours / theirs);
        }
    }
}
