package tictactoe.features.solve;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tictactoe.core.Environment;
import tictactoe.core.board.Notation;
import tictactoe.core.text.Language;
import tictactoe.lib.coach.Coach;
import tictactoe.lib.engine.twists.TwistProof;
import tictactoe.lib.engine.twists.TwistSolver;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** What {@code solve} does with a twist, in the same lines as with any other rule. */
record TwistSolving(Environment environment, Language language, Notation notation, Board board) {
    /** Returns whether the value was proved in time. */
    boolean run(Duration timeLimit) {
        long start = System.nanoTime();
        TwistSolver solver = new TwistSolver(board, timeLimit);
        Optional<TwistProof> proof;
        List<Cell> line;
        try (StatusLine status = new StatusLine(
                environment.err(),
                () -> language.text(
                        "solve.progress", solver.nodes(), since(start).toSeconds()))) {
            status.start();
            proof = solver.solve();
            line = proof.filter(found -> found.outcome() != Outcome.DRAW)
                    .map(solver::line)
                    .orElse(List.of());
        }
        String effort =
                language.text("solve.effort", solver.nodes(), since(start).toMillis());
        environment.out().line(proof.map(found -> proved(found, line)).orElseGet(this::unknown) + "\n" + effort);
        return proof.isPresent();
    }

    private String proved(TwistProof proof, List<Cell> line) {
        String moves =
                line.stream().map(cell -> notation.listed(cell, board.rules())).collect(Collectors.joining(" "));
        String answer =
                language.about("solve.value", proof.outcome()) + "\n" + language.text("solve.move", name(proof.move()));
        return proof.outcome() == Outcome.DRAW
                ? answer
                : answer + "\n" + language.text(line.isEmpty() ? "solve.line.unknown" : "solve.line", moves);
    }

    private String unknown() {
        return language.text("solve.unknown") + "\n" + language.text("solve.guess", name(Coach.guess(board)));
    }

    private String name(Cell cell) {
        return notation.write(cell, board.rules());
    }

    private static Duration since(long start) {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
