package tictactoe.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import tictactoe.format.LoadOptions;
import tictactoe.format.file.GameFile;
import tictactoe.jar.Jar;

/** Whether time grows no faster than the input: many piped rounds, a long match, and ever larger files. */
final class Scaling {
    private static final String ROUND = "1 1\n1 2\n1 3\n2 1\n2 2\n2 3\n3 1\n3 2\n3 3\nnew\n";

    private Scaling() {}

    public static void main(String[] args) throws Exception {
        for (int rounds : new int[] {10_000, 100_000}) {
            long start = System.nanoTime();
            Process game = Jar.command(Path.of("."), "-Xmx32m", "--seed", "1").start();
            Jar.feed(game, input -> input.write(ROUND.repeat(rounds).getBytes(UTF_8)));
            long results = game.inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("Score"))
                    .count();
            System.out.printf(
                    "%,d rounds: %,d results, status %d, %.2f s%n",
                    rounds, results, game.waitFor(), (System.nanoTime() - start) / 1e9);
        }
        timeAMatch();
        // The first size only warms up the JVM.
        for (int kilobytes : new int[] {4_000, 4, 40, 400, 4_000}) {
            String variation = "(;W[ab]C[a comment, with \\] in it];B[ac];W[ad]LB[aa:A][bb:B])\n";
            byte[] file =
                    ("(;GM[4];B[aa]" + variation.repeat(kilobytes * 1000 / variation.length()) + ")").getBytes(UTF_8);
            Samples samples = new Samples();
            for (int run = 0; run < 51; run++) {
                long start = System.nanoTime();
                GameFile.read(new ByteArrayInputStream(file), LoadOptions.DEFAULT);
                samples.addMillisSince(start);
            }
            System.out.printf("SGF of %,d KB: %.2f ms%n", kilobytes, samples.median());
        }
    }

    private static void timeAMatch() throws Exception {
        String hello = Startup.helloJar().toString();
        Samples bare = new Samples();
        Samples match = new Samples();
        for (int run = 0; run < 9; run++) {
            long start = System.nanoTime();
            new ProcessBuilder(Jar.JAVA, "-jar", hello).start().waitFor();
            bare.addMillisSince(start);
            start = System.nanoTime();
            Jar.run(Jar.command(Path.of("."), "-Xmx64m", "match", "random", "easy", "--games", "10000"), "");
            match.addMillisSince(start);
        }
        System.out.printf(
                "a match of 10,000 games: %.0f ms, %.0f times a bare jar%n",
                match.median(), match.median() / bare.median());
    }
}
