package tictactoe.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.jar.Jar;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.file.GameFile;
import tictactoe.lib.format.sgf.SgfWriter;
import tictactoe.lib.players.LevelPlayer;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Whether time grows no faster than the input: many piped rounds, a long match, and ever larger files. With the argument {@code text}, only {@link TextScaling}. */
final class Scaling {
    private static final String ROUND = "1 1\n1 2\n1 3\n2 1\n2 2\n2 3\n3 1\n3 2\n3 3\nnew\n";

    private Scaling() {}

    public static void main(String[] args) throws Exception {
        TextScaling.run();
        if (List.of(args).contains("text")) {
            return;
        }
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
        timeLargeTrees();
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

    /** A whole run that opens a renju tree and steps in it, under a heap of 64 MB. */
    private static void timeLargeTrees() throws Exception {
        double smallest = 0;
        for (int moves : new int[] {20, 20_000, 200_000}) {
            Path file = Files.createTempFile("tree", ".sgf");
            Files.write(file, SgfWriter.write(randomTree(moves)));
            Samples samples = new Samples();
            for (int run = 0; run < 9; run++) {
                long start = System.nanoTime();
                String out = Jar.run(
                                Jar.command(Path.of("."), "-Xmx64m", "--load", file.toString()),
                                "goto 1\nlines\nline 1\n")
                        .out();
                samples.addMillisSince(start);
                if (!out.contains("Line 1:")) {
                    throw new IllegalStateException("The tree did not open: " + out);
                }
            }
            Files.delete(file);
            smallest = smallest == 0 ? samples.median() : smallest;
            System.out.printf(
                    "a tree of %,d moves: %.0f ms, %.1f times the smallest%n",
                    moves, samples.median(), samples.median() / smallest);
        }
    }

    /** Lines of up to 20 moves near the centre, each from some position of the one before. One move in ten has a comment. */
    private static Round randomTree(int moves) {
        Random random = new Random(1);
        GameTree tree = GameTree.of(Game.start(Rules.of(15, 15), Variant.RENJU));
        Node node = tree.root();
        Game game = tree.game();
        for (int added = 0; added < moves; ) {
            Move.Place move = new Move.Place(new Cell(4 + random.nextInt(9), 4 + random.nextInt(9)));
            if (game.isOver() || game.moveNumber() == 20) {
                for (int back = 1 + random.nextInt(game.moveNumber()); back > 0; back--) {
                    node = node.parent().orElseThrow();
                    game = game.previous().orElseThrow();
                }
            } else if (game.whyIllegal(move.cell()).isEmpty()) {
                added += node.child(move).isEmpty() ? 1 : 0;
                node = tree.add(node, move);
                game = move.playOn(game);
                tree.setComment(node, added % 10 == 0 ? "a comment on move " + added : "");
                if (added == 20) {
                    tree.endAt(node);
                    tree.goTo(node);
                }
            }
        }
        return new Round(tree, 1, 1, new LevelPlayer(Level.RANDOM), Seats.of(2, Mark.X));
    }
}
