package tictactoe.tools;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import tictactoe.lib.engine.Solver;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Gravity;
import tictactoe.rules.Outcome;

/**
 * Gives the solver 5 s for each position of the test sets whose files are named. A line of a file holds the columns of
 * the moves on 6x7, then a score for the side to move, which is positive for a win and 0 for a draw.
 */
final class ConnectFourSet {
    private static final Duration LIMIT = Duration.ofSeconds(5);

    private ConnectFourSet() {}

    public static void main(String[] files) throws IOException {
        Gravity gravity = new Gravity();
        for (String file : files) {
            Samples times = new Samples();
            int right = 0;
            int wrong = 0;
            for (String line : Files.readAllLines(Path.of(file))) {
                String[] fields = line.strip().split(" ", 2);
                Board board = Board.init(gravity.usualBoard(), gravity);
                for (char column : fields[0].toCharArray()) {
                    board = board.play(Gravity.landing(board, column - '0'));
                }
                int score = Integer.parseInt(fields[1]);
                Outcome expected = score == 0
                        ? Outcome.DRAW
                        : Outcome.winFor(
                                score > 0 ? board.toMove() : board.toMove().opponent());
                long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                Optional<Proof> proof =
                        Solver.of(board, LIMIT, Solver.Threads.exactly(1)).solve();
                times.add((ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6);
                right += proof.filter(found -> found.outcome() == expected).isPresent() ? 1 : 0;
                wrong += proof.filter(found -> found.outcome() != expected).isPresent() ? 1 : 0;
            }
            System.out.printf(
                    "%s: %d right and %d wrong of %d; median %.0f, worst %.0f ms of processor time%n",
                    Path.of(file).getFileName(), right, wrong, times.count(), times.median(), times.percentile(100));
        }
    }
}
