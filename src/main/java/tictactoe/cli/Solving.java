package tictactoe.cli;

import java.time.Duration;
import java.util.Optional;
import tictactoe.console.Labels;
import tictactoe.console.terminal.StatusLine;
import tictactoe.engine.Solution;
import tictactoe.engine.Solver;
import tictactoe.rules.Board;
import tictactoe.text.Messages;

/** One run of the solver, with its progress and its answer. */
record Solving(Messages messages, Labels labels, Streams streams) {

    /** Returns whether the value was proved in time. */
    boolean run(Board board, Duration timeLimit) {
        Solver solver = new Solver(board.rules(), timeLimit);
        long start = System.nanoTime();
        Optional<Solution> proof = Optional.empty();
        if (!board.outcome().isOver()) {
            try (StatusLine status = new StatusLine(
                    streams.err(), () -> messages.get("solve.progress", solver.nodes(), millisSince(start) / 1000))) {
                status.start();
                proof = solver.solve(board);
            }
        }
        String effort = messages.get("solve.effort", solver.nodes(), millisSince(start));
        streams.out().line(verdict(board, proof) + "\n" + effort);
        return proof.isPresent() || board.outcome().isOver();
    }

    private String verdict(Board board, Optional<Solution> proof) {
        if (proof.isPresent()) {
            return messages.about("solve", proof.get().outcome()) + "\n"
                    + messages.get("solve.move", labels.cell(proof.get().move()));
        }
        return board.outcome().isOver() ? messages.about("solve.over", board.outcome()) : messages.get("solve.unknown");
    }

    private static long millisSince(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
