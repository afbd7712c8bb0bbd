package tictactoe.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import tictactoe.coach.Coach;
import tictactoe.console.Labels;
import tictactoe.console.terminal.StatusLine;
import tictactoe.engine.Solution;
import tictactoe.engine.Solver;
import tictactoe.rules.Board;
import tictactoe.text.Messages;

/** One run of the solver, with its progress and its answer. */
record Solving(Messages messages, Labels labels, Streams streams) {

    /** Returns whether the value was proved in time. */
    boolean run(Board board, Duration timeLimit, Solver.Threads threads) {
        if (board.outcome().isOver()) {
            streams.out().line(messages.about("over", board.outcome()) + "\n" + messages.get("effort", 0, 0));
            return true;
        }
        long start = System.nanoTime();
        Solver solver = new Solver(board, timeLimit, threads);
        Optional<Solution> solution;
        try (StatusLine status = new StatusLine(streams.err(), () -> progress(solver, start))) {
            status.start();
            solution = solver.solve();
        }
        String effort = messages.get("effort", solver.nodes(), millisSince(start));
        streams.out().line(solution.map(this::proved).orElseGet(() -> unknown(board, solver)) + "\n" + effort);
        return solution.isPresent();
    }

    private String progress(Solver solver, long start) {
        String key = solver.share() > 0 ? "progress.share" : "progress";
        return messages.get(key, solver.nodes(), millisSince(start) / 1000, percent(solver));
    }

    private String proved(Solution solution) {
        return messages.about("value", solution.outcome()) + "\n" + messages.get("move", labels.cell(solution.move()));
    }

    private String unknown(Board board, Solver solver) {
        return messages.get(solver.isADrawInReach() ? "unknown" : "unknown.wide")
                + "\n" + messages.get("guess", labels.cell(Coach.guess(board)))
                + (solver.share() > 0 ? "\n" + messages.get("share", percent(solver)) : "");
    }

    /** Rounded down, so that an unfinished proof never shows 100. */
    private static String percent(Solver solver) {
        return BigDecimal.valueOf((long) (solver.share() * 10_000), 2).toPlainString();
    }

    private static long millisSince(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
