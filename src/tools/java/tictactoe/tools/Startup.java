package tictactoe.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import tictactoe.jar.Jar;
import tictactoe.jar.Window;

/** Time to the first board against a bare "hello" jar, in turns so that both meet the same noise; and peak memory. With another build's jar as the argument, that takes its turns too. */
final class Startup {
    private static final int RUNS = 41;
    private static final Path HERE = Path.of(".");

    private Startup() {}

    public static void main(String[] args) throws Exception {
        String hello = helloJar().toString();
        Map<String, Samples> times = new LinkedHashMap<>();
        Function<String, Samples> row = name -> times.computeIfAbsent(name, key -> new Samples());
        Path returning = homeWithAKeptGame();
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            new ProcessBuilder(Jar.JAVA, "-jar", hello).start().waitFor();
            row.apply("hello jar, whole run").addMillisSince(start);
            time(row.apply("first board, pipe"), () -> Jar.command(HERE).start(), "", "Your move");
            time(
                    row.apply("pipe, with an option"),
                    () -> Jar.command(HERE, "--seed", "1").start(),
                    "",
                    "Your move");
            time(row.apply("first board, terminal"), () -> inTerminal(newHome()), "", "Your move");
            time(row.apply("terminal, with an option"), () -> inTerminal(newHome(), "--seed", "1"), "", "Your move");
            time(row.apply("terminal, with a game to resume"), () -> inTerminal(returning), "", "Your move");
            time(row.apply("a move typed ahead, terminal"), () -> inTerminal(newHome()), "2 2\r", "X plays");
            for (String other : args) {
                time(
                        row.apply("the other jar, pipe"),
                        () -> commandOf(other, HERE).start(),
                        "",
                        "Your move");
                Path home = newHome();
                time(
                        row.apply("the other jar, terminal"),
                        () -> inTerminal(home, commandOf(other, home)),
                        "",
                        "Your move");
            }
        }
        double base = times.get("hello jar, whole run").median();
        times.forEach((name, samples) ->
                System.out.printf("%-32s %4.0f ms %5.1f x%n", name, samples.median(), samples.median() / base));
        for (String level : List.of("random", "hard")) {
            String game = "2 2\nhint\nresign\n";
            System.out.printf(
                    "peak memory, %-6s pipe %d MB, terminal %d MB%n",
                    level,
                    peakMegabytes(Jar.command(HERE, "--level", level).start(), game),
                    peakMegabytes(inTerminal(newHome(), "--level", level), game));
        }
    }

    private static Path newHome() throws IOException {
        return Files.createTempDirectory(Path.of("target"), "home");
    }

    private static Path homeWithAKeptGame() throws IOException, InterruptedException {
        Path home = newHome();
        Process game = inTerminal(home);
        converse(game, "2 2\r", "X plays");
        stop(game);
        return home;
    }

    private static Process inTerminal(Path home, String... options) throws IOException {
        return inTerminal(home, Jar.command(home, options));
    }

    private static Process inTerminal(Path home, ProcessBuilder command) throws IOException {
        return Window.start(home, 80, 24, command.command().toArray(String[]::new));
    }

    private static ProcessBuilder commandOf(String jar, Path home) {
        ProcessBuilder builder = Jar.command(home);
        String other = Path.of(jar).toAbsolutePath().toString();
        return builder.command(builder.command().stream()
                .map(word -> word.equals(Jar.PATH) ? other : word)
                .toList());
    }

    private static void time(Samples samples, Callable<Process> starter, String typed, String awaited)
            throws Exception {
        long start = System.nanoTime();
        Process game = starter.call();
        converse(game, typed, awaited);
        samples.addMillisSince(start);
        stop(game);
    }

    private static long peakMegabytes(Process game, String typed) throws Exception {
        converse(game, typed, "resigned");
        String peak = Files.readAllLines(Path.of("/proc/" + game.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .findFirst()
                .orElseThrow();
        stop(game);
        return Long.parseLong(peak.replaceAll("\\D", "")) / 1024;
    }

    private static void stop(Process game) throws InterruptedException {
        game.destroy();
        game.waitFor();
    }

    private static void converse(Process game, String typed, String awaited) throws IOException {
        game.getOutputStream().write(typed.getBytes(UTF_8));
        game.getOutputStream().flush();
        StringBuilder seen = new StringBuilder();
        byte[] chunk = new byte[8192];
        while (seen.indexOf(awaited) < 0) {
            seen.append(new String(chunk, 0, game.getInputStream().read(chunk), ISO_8859_1));
        }
    }

    static Path helloJar() throws IOException {
        Path jar = Path.of("target", "hello.jar");
        String manifest = "Manifest-Version: 1.0\nMain-Class: " + Hello.class.getName() + "\n";
        try (JarOutputStream out = new JarOutputStream(
                        Files.newOutputStream(jar), new Manifest(new ByteArrayInputStream(manifest.getBytes(UTF_8))));
                InputStream code = Hello.class.getResourceAsStream("Hello.class")) {
            out.putNextEntry(new JarEntry("tictactoe/tools/Hello.class"));
            code.transferTo(out);
        }
        return jar;
    }
}
