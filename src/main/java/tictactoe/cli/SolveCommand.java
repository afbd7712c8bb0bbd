package tictactoe.cli;

import java.time.Duration;
import java.util.Optional;
import tictactoe.console.Messages;
import tictactoe.console.Output;
import tictactoe.console.StatusLine;
import tictactoe.engine.Solution;
import tictactoe.engine.Solver;
import tictactoe.notation.CellText;
import tictactoe.notation.TypedText;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Prints the exact value of a position. */
final class SolveCommand {
    private static final Duration USUAL_TIME = Duration.ofSeconds(60);
    private static final double MOST_SECONDS = 1e9;

    private final Options options;
    private final Messages messages;

    SolveCommand(Options options, Messages messages) {
        this.options = options;
        this.messages = messages;
    }

    /** Returns whether the value was proved in time. */
    boolean run(Output out, Output err) throws UsageError {
        Board board = position();
        Solver solver = new Solver(board.rules(), timeLimit());
        long start = System.nanoTime();
        Optional<Solution> proof = Optional.empty();
        if (!board.outcome().isOver()) {
            try (StatusLine status = new StatusLine(
                    err, () -> messages.get("solve.progress", solver.nodes(), millisSince(start) / 1000))) {
                status.start();
                proof = solver.solve(board);
            }
        }
        String effort = messages.get("solve.effort", solver.nodes(), millisSince(start));
        out.line(proof.map(this::verdict).orElseGet(() -> noVerdict(board)) + "\n" + effort);
        return proof.isPresent() || board.outcome().isOver();
    }

    private String verdict(Solution proof) {
        return messages.about("solve", proof.outcome()) + "\n" + messages.get("solve.move", proof.move());
    }

    private String noVerdict(Board board) {
        return board.outcome().isOver() ? messages.about("solve.over", board.outcome()) : messages.get("solve.unknown");
    }

    private static long millisSince(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }

    private Duration timeLimit() throws UsageError {
        String text = options.text("--time-limit");
        if (text == null) {
            return USUAL_TIME;
        }
        String number = TypedText.fold(text);
        double seconds = number.matches("\\d*\\.?\\d+") ? Double.parseDouble(number) : 0;
        if (seconds == 0) {
            throw options.badValue("--time-limit");
        }
        return Duration.ofNanos((long) (Math.min(seconds, MOST_SECONDS) * 1e9));
    }

    /** Moves are written as at the prompt, with spaces between them, so none can have a space alone inside it. */
    private Board position() throws UsageError {
        Board board = Board.init(options.rules());
        String moves = TypedText.fold(options.textOrEmpty("--moves")).replaceAll(", +(?=\\d+(?![\\d,]))", ",");
        for (String move : moves.split(" +", -1)) {
            if (!move.isEmpty()) {
                board = board.play(legalCell(board, move));
            }
        }
        return board;
    }

    private Cell legalCell(Board board, String move) throws UsageError {
        Rules rules = board.rules();
        String problem;
        if (!(CellText.parse(move, rules) instanceof CellText.Found found)) {
            problem = messages.get("moves.unreadable");
        } else if (board.outcome().isOver()) {
            problem = messages.get("moves.after_end");
        } else if (board.isFree(found.cell())) {
            return found.cell();
        } else {
            problem = rules.contains(found.cell())
                    ? messages.get("moves.taken")
                    : messages.get("moves.off_board", rules.rows(), rules.columns());
        }
        throw new UsageError(messages.get("moves.illegal", board.markCount() + 1, move, problem));
    }
}
