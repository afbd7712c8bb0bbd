package tictactoe.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.Engine;
import tictactoe.lib.engine.Solver;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.twists.TwistProver;
import tictactoe.rules.Board;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/**
 * Solves a fixed list of positions under every rule, and prints the nodes that it took. The count is the same on every
 * machine, so a change that is meant to alter no search has to keep it.
 */
final class Bench {
    private static final Path POSITIONS = Path.of("src/tools/data/bench.txt");
    private static final long TABLE_BYTES = 4 << 20;

    /** No position needs this many. It ends a search that a change has broken. */
    private static final long MAX_NODES = 3_000_000;

    private Bench() {}

    /** Each position's count goes to standard error, to show which search a change has moved. */
    public static void main(String[] args) throws IOException {
        long start = System.nanoTime();
        long total = 0;
        for (Board board : positions()) {
            long nodes = nodes(board);
            System.err.printf("%9d  %s %s, %d moves%n", nodes, board.rule().id(), board.rules(), board.moveCount());
            total += nodes;
        }
        System.err.printf("%d ms%n", (System.nanoTime() - start) / 1_000_000);
        System.out.println(total);
    }

    static List<Board> positions() throws IOException {
        return Files.readAllLines(POSITIONS).stream()
                .filter(line -> !line.startsWith("#"))
                .map(Bench::position)
                .toList();
    }

    static Board position(String line) {
        String[] fields = line.split(" ", 5);
        Rules rules = new Rules(Integer.parseInt(fields[1]), Integer.parseInt(fields[2]), Integer.parseInt(fields[3]));
        Game start = Game.start(rules, Rule.withId(fields[0]).orElseThrow());
        return Games.play(start, fields.length == 5 ? fields[4] : "").board();
    }

    /** Where there is a win, the alpha-beta search has to find it too. */
    static long nodes(Board board) {
        Budget budget = Budget.ofNodes(MAX_NODES);
        if (board.rule().isTwist()) {
            TwistProver.general(TABLE_BYTES).solve(board, budget).orElseThrow();
        } else if (Solver.of(board, budget, Solver.Threads.exactly(1), TABLE_BYTES)
                .solve()
                .orElseThrow()
                .outcome()
                .winner()
                .isPresent()) {
            new Engine(board, TABLE_BYTES).guess(board, budget, new SplitMix64(0));
        }
        return budget.nodes();
    }
}
