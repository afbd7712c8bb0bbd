package tictactoe.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tictactoe.jar.Jar;
import tictactoe.lib.engine.AlphaBeta;
import tictactoe.rules.Board;
import tictactoe.rules.Rules;

/** Solves empty boards with the jar, each on one thread of a fresh JVM, and the small ones with plain alpha-beta. */
final class SolverTable {
    private static final int BASELINE_SECONDS = 60;
    private static final List<String> BOARDS = List.of(
            "3,3,3",
            "3,4,3",
            "4,4,4",
            "4,6,4",
            "5,5,4",
            "5,5,5",
            "6,5,4",
            "5,6,4",
            "6,6,4",
            "6,6,5",
            "7,7,5",
            "4,8,4",
            "4,9,4",
            "5,10,5",
            "7,8,5",
            "3,22,5",
            "4,20,5",
            "15,15,9",
            "26,26,10");

    private SolverTable() {}

    /** With a board such as {@code 5,5,5} as its argument, this runs the baseline alone. */
    public static void main(String[] args) throws Exception {
        if (args.length > 0) {
            int[] numbers =
                    Stream.of(args[0].split(",")).mapToInt(Integer::parseInt).toArray();
            Rules rules = new Rules(numbers[0], numbers[1], numbers[2]);
            AlphaBeta baseline = new AlphaBeta(rules, Math.min(25, rules.cellCount() + 4));
            long start = System.nanoTime();
            System.out.print(baseline.value(Board.init(rules)) + " " + baseline.nodes() + " "
                    + (System.nanoTime() - start) / 1_000_000);
            return;
        }
        for (String board : BOARDS) {
            String[] numbers = board.split(",");
            String answer = Jar.run(
                            Jar.command(
                                    Path.of("."),
                                    "solve",
                                    "--size",
                                    numbers[0] + "x" + numbers[1],
                                    "--win",
                                    numbers[2],
                                    "--threads",
                                    "1"),
                            "")
                    .out();
            boolean hopeless = Integer.parseInt(numbers[0]) * Integer.parseInt(numbers[1]) > 25;
            System.out.println(board + ": " + answer.replace('\n', ' ')
                    + (hopeless ? "" : "; baseline value, nodes, ms: " + baseline(board)));
        }
    }

    private static String baseline(String board) throws Exception {
        Process process = new ProcessBuilder(
                        Jar.JAVA,
                        "-Xmx1g",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SolverTable.class.getName(),
                        board)
                .start();
        try {
            return process.waitFor(BASELINE_SECONDS, TimeUnit.SECONDS)
                    ? new String(process.getInputStream().readAllBytes(), UTF_8)
                    : "over " + BASELINE_SECONDS + " s";
        } finally {
            process.destroyForcibly();
        }
    }
}
