package tictactoe.tools;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import tictactoe.jar.Jar;
import tictactoe.jar.Window;

/** Time to the first board for the app that {@code mvn -Papp package} built on Linux, in turns with the jar. */
final class AppStart {
    private static final int RUNS = 21;
    private static final Path HERE = Path.of("target");
    private static final String APP =
            HERE.resolve("app/tictactoe/bin/tictactoe").toAbsolutePath().toString();

    private AppStart() {}

    public static void main(String[] args) throws Exception {
        for (boolean inTerminal : List.of(false, true)) {
            Samples jar = new Samples();
            Samples app = new Samples();
            for (int run = 0; run < RUNS; run++) {
                time(jar, inTerminal, Jar.JAVA, "-jar", Jar.PATH);
                time(app, inTerminal, APP);
            }
            System.out.printf(
                    "%-8s jar %3.0f ms, app %3.0f ms, ratio %.2f%n",
                    inTerminal ? "terminal" : "pipe", jar.median(), app.median(), app.median() / jar.median());
        }
    }

    private static void time(Samples samples, boolean inTerminal, String... command) throws Exception {
        long start = System.nanoTime();
        Process game = inTerminal
                ? Window.start(HERE, 80, 24, command)
                : Jar.command(HERE).command(command).start();
        await(game.inputReader(), "Your move");
        samples.addMillisSince(start);
        game.destroy();
        game.waitFor();
    }

    private static void await(Reader output, String words) throws IOException {
        StringBuilder seen = new StringBuilder();
        char[] chunk = new char[8192];
        while (seen.indexOf(words) < 0) {
            seen.append(chunk, 0, output.read(chunk));
        }
    }
}
