package tictactoe.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tictactoe.jar.Jar;
import tictactoe.rules.Variant;

/**
 * How long the jar takes to set a puzzle on 15x15, against a bare "hello" jar that runs in turns with it. Each puzzle is
 * the first of a new JVM. The arguments are the number of seeds and then the lengths.
 */
final class PuzzleTimes {
    private static final List<String> USUAL = List.of("40", "1", "2", "3", "4", "5");

    private PuzzleTimes() {}

    public static void main(String[] args) throws Exception {
        List<String> given = args.length > 0 ? List.of(args) : USUAL;
        String hello = Startup.helloJar().toString();
        System.out.println("median, 95th percentile and its ratio: from the command | from the start of the JVM");
        for (Variant variant : Variant.values()) {
            for (String moves : given.subList(1, given.size())) {
                Samples bare = new Samples();
                Samples fromCommand = new Samples();
                Samples fromStart = new Samples();
                for (int seed = 1; seed <= Integer.parseInt(given.get(0)); seed++) {
                    long start = System.nanoTime();
                    new ProcessBuilder(Jar.JAVA, "-jar", hello).start().waitFor();
                    bare.addMillisSince(start);
                    time(variant, moves, seed, fromCommand, fromStart);
                }
                System.out.printf("%-9s in %s, bare %3.0f ms", variant.id(), moves, bare.median());
                Stream.of(fromCommand, fromStart)
                        .forEach(times -> System.out.printf(
                                " | %4.0f %4.0f ms %4.1f x",
                                times.median(), times.percentile(95), times.percentile(95) / bare.median()));
                System.out.println();
            }
        }
    }

    private static void time(Variant variant, String moves, int seed, Samples fromCommand, Samples fromStart)
            throws Exception {
        long start = System.nanoTime();
        Process game = Jar.command(Path.of("."), "--size", "15", "--rule", variant.id(), "--seed", "" + seed)
                .start();
        BufferedReader output = game.inputReader(UTF_8);
        skipTo(output, "15x15.*");
        long asked = System.nanoTime();
        game.getOutputStream().write(("puzzle " + moves + "\n").getBytes(UTF_8));
        game.getOutputStream().close();
        skipTo(output, "Puzzle: . to win in " + moves);
        fromCommand.addMillisSince(asked);
        fromStart.addMillisSince(start);
        game.destroyForcibly().waitFor();
    }

    private static void skipTo(BufferedReader output, String pattern) throws IOException {
        if (output.lines().noneMatch(line -> line.matches(pattern))) {
            throw new IOException("The game ended without the line " + pattern);
        }
    }
}
