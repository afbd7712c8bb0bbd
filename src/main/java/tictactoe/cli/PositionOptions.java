package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.app.MoveListRefusal;
import tictactoe.engine.Level;
import tictactoe.format.IllegalMoveException;
import tictactoe.format.LoadOptions;
import tictactoe.format.MoveText;
import tictactoe.format.Notation;
import tictactoe.rules.Game;
import tictactoe.rules.Variant;
import tictactoe.storage.LoadedGame;
import tictactoe.storage.StorageException;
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

    private boolean fileInGomokuNotation;

    /** Call after {@link #load}, as a file may bring its own. */
    Notation notation(BoardOptions board) {
        if (notation == null && fileInGomokuNotation) {
            return Notation.GOMOKU;
        }
        return requireNonNullElse(
                notation,
                board.rule() == Variant.FREESTYLE || board.rule().isTwist() ? Notation.ROWS : Notation.GOMOKU);
    }

    /** The file, if one was named. The board's options, the seed and the level fill in what it lacks. */
    Optional<LoadedGame> load(BoardOptions board, long seed, Level level, Language language)
            throws UsageException, StorageException {
        if (file == null) {
            if (gameInFile != null) {
                throw new UsageException(language, "needs", "--game", "--load");
            }
            return Optional.empty();
        }
        LoadedGame loaded = LoadedGame.read(
                file,
                new LoadOptions(
                        requireNonNullElse(gameInFile, 1), board.size, null, board.winLength, board.rule, seed, level));
        board.requireMatching(file, loaded.round().game().rules(), language);
        fileInGomokuNotation = loaded.round().isLettered();
        return Optional.of(loaded);
    }

    /** The game after the listed moves. */
    Game playOn(Game start, BoardOptions board, Language language) throws UsageException {
        try {
            Game game = MoveText.read(moves, start.board(), notation(board)).playOn(start);
            return game.equals(start) ? game : game.drawnIfXMustPass();
        } catch (IllegalMoveException illegal) {
            MoveListRefusal refusal = new MoveListRefusal(language.messages("game"), notation(board));
            throw new UsageException(language, "illegal_moves", refusal.explain(illegal, start.rules()));
        }
    }
}
