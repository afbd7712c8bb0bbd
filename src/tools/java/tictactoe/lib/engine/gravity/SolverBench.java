package tictactoe.lib.engine.gravity;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Gravity;

/**
 * Times the solver on test sets of Connect Four: {@code SolverBench result|score FILE...}. Each position gets an empty
 * table and no book. A line of a file holds the columns of the moves, then the score as {@link GravitySolver} counts it.
 */
final class SolverBench {
    private static final BitLayout LAYOUT = new BitLayout(OpeningBook.BOARD);
    private static final BoundTable TABLE = new BoundTable(64 << 20);
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
    private static final String WARM_UP_GAME = "4444447653555336577752121222111333721766";
    private static final int WARM_UP_FROM = 8;

    private SolverBench() {}

    public static void main(String[] args) throws IOException {
        boolean exact = args[0].equals("score");
        warmUp();
        for (String file : List.of(args).subList(1, args.length)) {
            List<String> lines = Files.readAllLines(Path.of(file));
            Budget budget = Budget.unlimited();
            long nanos = 0;
            int wrong = 0;
            for (String line : lines) {
                String[] fields = line.strip().split(" ", 2);
                GravityPosition position = position(fields[0]);
                int expected = Integer.parseInt(fields[1]);
                TABLE.clear();
                GravitySolver solver = new GravitySolver(LAYOUT, TABLE, OpeningBook.EMPTY);
                long start = CLOCK.getCurrentThreadCpuTime();
                int found = exact ? score(solver, position, budget) : solver.result(position, budget);
                nanos += CLOCK.getCurrentThreadCpuTime() - start;
                wrong += found == (exact ? expected : Integer.signum(expected)) ? 0 : 1;
            }
            System.out.printf(
                    "%s: %d wrong of %d; mean %,d nodes and %.4f ms of processor time%n",
                    Path.of(file).getFileName(),
                    wrong,
                    lines.size(),
                    budget.nodes() / lines.size(),
                    nanos / 1e6 / lines.size());
        }
    }

    /** Gives the JIT compiler every phase of a game. */
    private static void warmUp() {
        for (int run = 0; run < 5; run++) {
            TABLE.clear();
            GravitySolver solver = new GravitySolver(LAYOUT, TABLE, OpeningBook.EMPTY);
            for (int marks = WARM_UP_GAME.length() - 1; marks >= WARM_UP_FROM; marks--) {
                score(solver, position(WARM_UP_GAME.substring(0, marks)), Budget.unlimited());
            }
        }
    }

    private static GravityPosition position(String columns) {
        Board board = Board.init(OpeningBook.BOARD, new Gravity());
        for (char column : columns.toCharArray()) {
            board = board.play(Gravity.landing(board, column - '0'));
        }
        return GravityPosition.of(board, LAYOUT);
    }

    /** Narrows the score from both ends, as the question of a quick win is cheap. */
    private static int score(GravitySolver solver, GravityPosition position, Budget budget) {
        int upper = GravitySolver.winWith(OpeningBook.BOARD.cellCount() - Long.bitCount(position.taken()));
        int lower = -upper;
        while (lower < upper) {
            int middle = Math.floorDiv(lower + upper, 2);
            int target = 1 + (middle <= 0 ? Math.min(middle, lower / 2) : Math.max(middle, upper / 2));
            int bound = solver.bound(position, target, budget);
            lower = bound >= target ? bound : lower;
            upper = bound >= target ? upper : bound;
        }
        return lower;
    }
}
