package tictactoe.tools;

import java.lang.management.ManagementFactory;
import java.util.function.BiFunction;
import tictactoe.lib.engine.Level;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Gravity;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Ultimate;

/**
 * On gravity and ultimate, the score of each level against the one below, and of hard against {@link PlainUct}. Then
 * hard's wait there and on 15x15 gomoku, in turns. The arguments: games a match, games to time, and the levels to play,
 * where 11 stands for the match against UCT.
 */
final class TwistLadder {
    private static final long SEED = 2026;
    private static final int UCT_PLAYOUTS = 20_000;

    private TwistLadder() {}

    public static void main(String[] args) {
        int games = Integer.parseInt(args[0]);
        for (int index = 2; index < args.length; index++) {
            int number = Integer.parseInt(args[index]);
            for (Rule rule : new Rule[] {new Gravity(), new Ultimate()}) {
                if (number > Level.HARD.number()) {
                    match(
                            rule,
                            games,
                            Level.HARD,
                            "UCT",
                            (board, game) -> PlainUct.move(board, UCT_PLAYOUTS, 100L * game + board.moveCount()));
                } else {
                    Level below = Level.values()[number - 2];
                    match(
                            rule,
                            games,
                            Level.values()[number - 1],
                            below.id(),
                            (board, game) -> below.move(board, SEED, game));
                }
            }
        }
        waits(Integer.parseInt(args[1]));
    }

    private static void match(Rule rule, int games, Level level, String name, BiFunction<Board, Integer, Cell> other) {
        int won = 0;
        int drawn = 0;
        for (int game = 1; game <= games; game++) {
            Mark side = game % 2 == 1 ? Mark.X : Mark.O;
            Board board = Board.init(rule.usualBoard(), rule);
            while (!board.outcome().isOver()) {
                board = board.play(board.toMove() == side ? level.move(board, SEED, game) : other.apply(board, game));
            }
            won += board.outcome() == Outcome.winFor(side) ? 1 : 0;
            drawn += board.outcome() == Outcome.DRAW ? 1 : 0;
        }
        System.out.printf(
                "%s, %s against %s: %d won, %d drawn of %d, %.1f %%%n",
                rule.id(), level.id(), name, won, drawn, games, (100.0 * won + 50.0 * drawn) / games);
    }

    /** In processor time of this thread, which other work on the machine does not lengthen. */
    private static void waits(int games) {
        Board[] starts = {
            Board.init(Rules.of(15, 15)),
            Board.init(new Gravity().usualBoard(), new Gravity()),
            Board.init(new Ultimate().usualBoard(), new Ultimate())
        };
        Samples[] waits = {new Samples(), new Samples(), new Samples()};
        for (int turn = 0; turn < games * starts.length; turn++) {
            Board board = starts[turn % starts.length];
            while (!board.outcome().isOver() && board.moveCount() < 60) {
                long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                board = board.play(Level.HARD.move(board, SEED, turn));
                waits[turn % starts.length].add(
                        (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6);
            }
        }
        for (int index = 0; index < starts.length && games > 0; index++) {
            System.out.printf(
                    "%s: %d moves, median %.0f, 95th percentile %.0f, worst %.0f ms%n",
                    starts[index].rule().id(),
                    waits[index].count(),
                    waits[index].median(),
                    waits[index].percentile(95),
                    waits[index].percentile(100));
        }
    }
}
