package tictactoe.cli;

import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.notation.CellText;
import tictactoe.notation.TypedText;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/** Prints the exact value of a position. */
@Command(name = "solve")
final class SolveCommand implements Program {
    private static final int OUT_OF_TIME = 3;

    @Mixin
    BoardOptions options = new BoardOptions();

    @Option(names = "--moves", paramLabel = "LIST")
    String moves = "";

    @Option(names = "--time-limit", paramLabel = "SECONDS")
    Duration timeLimit = Duration.ofMinutes(1);

    @Override
    public int run(Streams streams, Language language) throws UsageError {
        Messages messages = language.messages("cli");
        Board board = position(language);
        return new Solving(messages, streams).run(board, timeLimit) ? 0 : OUT_OF_TIME;
    }

    /** Moves are written as at the prompt, with spaces between them, so none can have a space alone inside it. */
    private Board position(Language language) throws UsageError {
        Board board = Board.init(options.rules(language));
        String list = TypedText.fold(moves).replaceAll(", +(?=\\d+(?![\\d,]))", ",");
        for (String move : list.split(" +", -1)) {
            if (!move.isEmpty()) {
                board = board.play(legalCell(board, move, language));
            }
        }
        return board;
    }

    private static Cell legalCell(Board board, String move, Language language) throws UsageError {
        Messages messages = language.messages("cli");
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
        throw new UsageError(language, "moves.illegal", board.markCount() + 1, move, problem);
    }
}
