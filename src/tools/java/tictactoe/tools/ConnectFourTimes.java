package tictactoe.tools;

import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import tictactoe.lib.coach.Coach;
import tictactoe.lib.engine.Level;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.rules.Gravity;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/**
 * Times {@code hard} and the coach in Connect Four and, in turns with it, on 15x15. {@code hard} plays each level, as X
 * and as O, and each game is reviewed. The argument is the number of games of Connect Four; 15x15 gets a quarter as many.
 */
final class ConnectFourTimes {
    private static final long SEED = 2026;
    /** With so many marks, the book no longer helps with any move. */
    private static final int HARDEST_MARKS = 8;

    private final Map<String, Samples> times = new TreeMap<>();

    private ConnectFourTimes() {}

    public static void main(String[] args) {
        ConnectFourTimes run = new ConnectFourTimes();
        for (int round = 0; round < Integer.parseInt(args[0]); round++) {
            run.play("Connect Four", Game.start(new Gravity().usualBoard(), new Gravity()), round);
            if (round % 4 == 0) {
                run.play("15x15", Game.start(Rules.of(15, 15)), round + round / 4 % 2);
            }
        }
        run.times.forEach((what, samples) -> System.out.printf(
                "%s: %d times, median %.0f, 95th percentile %.0f, worst %.0f ms of processor time%n",
                what, samples.count(), samples.median(), samples.percentile(95), samples.percentile(100)));
    }

    private void play(String name, Game start, int round) {
        Mark hard = Mark.values()[round % 2];
        Level other = Level.values()[round / 2 % Level.values().length];
        Game game = start;
        while (!game.isOver()) {
            Board board = game.board();
            if (board.moveCount() == HARDEST_MARKS) {
                timed(name + ", hint", () -> Coach.hint(board));
                timed(name + ", analyse", () -> Coach.analyse(board, 1));
            }
            game = game.after(
                    board.toMove() == hard
                            ? timed(name + ", hard", () -> Level.HARD.move(board, SEED, round))
                            : other.move(board, SEED, round));
        }
        Game finished = game;
        timed(name + ", review", () -> Coach.review(finished, done -> {}));
    }

    private <T> T timed(String what, Supplier<T> work) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        T result = work.get();
        times.computeIfAbsent(what, key -> new Samples())
                .add((ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6);
        return result;
    }
}
