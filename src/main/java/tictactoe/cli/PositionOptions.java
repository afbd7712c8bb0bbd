package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.console.input.PastedMoves;
import tictactoe.format.IllegalMove;
import tictactoe.format.MoveText;
import tictactoe.format.Notation;
import tictactoe.rules.Game;
import tictactoe.rules.Variant;
import tictactoe.session.Round;
import tictactoe.storage.Failure;
import tictactoe.storage.Loaded;
import tictactoe.text.Language;

/** The options that name a position to start from, and say how cells are written. */
final class PositionOptions {
    @Option(names = "--moves", paramLabel = "LIST")
    String moves = "";

    @Option(names = "--load", paramLabel = "FILE", converter = Converters.NotEmpty.class)
    @Nullable
    String file;

    @Option(names = "--game", paramLabel = "N", converter = Converters.Counting.class)
    @Nullable
    Integer gameInFile;

    @Option(names = "--notation", paramLabel = "N")
    @Nullable
    Notation notation;

    Notation notation(BoardOptions board) {
        return requireNonNullElse(notation, board.variant() == Variant.FREESTYLE ? Notation.ROWS : Notation.GOMOKU);
    }

    /**
     * The file, if one was named. The board's options fill in what it lacks.
     *
     * @param fallback supplies the seed and the level in the same way
     */
    Optional<Loaded> load(BoardOptions board, Round fallback, Language language) throws UsageException, Failure {
        if (file == null) {
            if (gameInFile != null) {
                throw new UsageException(language, "needs", "--game", "--load");
            }
            return Optional.empty();
        }
        Loaded.Asked asked =
                new Loaded.Asked(requireNonNullElse(gameInFile, 1), board.size, board.winLength, board.rule);
        Loaded loaded = Loaded.read(file, fallback, asked, language);
        board.requireMatching(file, loaded.round().game().rules(), language);
        return Optional.of(loaded);
    }

    /** The game after the listed moves. */
    Game playOn(Game start, BoardOptions board, Language language) throws UsageException {
        if (moves.isEmpty()) {
            return start;
        }
        try {
            return MoveText.read(moves, start.rules(), notation(board)).playOn(start);
        } catch (IllegalMove illegal) {
            PastedMoves list = new PastedMoves(language.messages("game"), notation(board));
            throw new UsageException(language, "illegal_moves", list.explain(illegal, start.rules()));
        }
    }
}
