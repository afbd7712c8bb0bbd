package tictactoe.cli;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tictactoe.coach.Coach;
import tictactoe.engine.twists.TwistProof;
import tictactoe.engine.twists.TwistSolver;
import tictactoe.format.Notation;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;
import tictactoe.text.Messages;
import tictactoe.ui.terminal.StatusLine;

/** What {@code solve} does with a twist, in the same lines as with any other rule. */
record TwistSolving(Environment environment, Messages messages, Notation notation, Board board) {
    /** Returns whether the value was proved in time. */
    boolean run(Duration timeLimit) {
        long start = System.nanoTime();
        TwistSolver solver = new TwistSolver(board, timeLimit);
        Optional<TwistProof> proof;
        List<Cell> line;
        try (StatusLine status = new StatusLine(
                environment.err(),
                () -> messages.get("progress", solver.nodes(), since(start).toSeconds()))) {
            status.start();
            proof = solver.solve();
            line = proof.filter(found -> found.outcome() != Outcome.DRAW)
                    .map(solver::line)
                    .orElse(List.of());
        }
        String effort = messages.get("effort", solver.nodes(), since(start).toMillis());
        environment.out().line(proof.map(found -> proved(found, line)).orElseGet(this::unknown) + "\n" + effort);
        return proof.isPresent();
    }

    private String proved(TwistProof proof, List<Cell> line) {
        String moves =
                line.stream().map(cell -> notation.listed(cell, board.rules())).collect(Collectors.joining(" "));
        String answer = messages.about("value", proof.outcome()) + "\n" + messages.get("move", name(proof.move()));
        return proof.outcome() == Outcome.DRAW
                ? answer
                : answer + "\n" + messages.get(line.isEmpty() ? "line.unknown" : "line", moves);
    }

    private String unknown() {
        return messages.get("unknown") + "\n" + messages.get("guess", name(Coach.guess(board)));
    }

    private String name(Cell cell) {
        return notation.write(cell, board.rules());
    }

    private static Duration since(long start) {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
