package tictactoe.features.saves;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tictactoe.core.Converters;
import tictactoe.core.UsageException;
import tictactoe.core.text.CommandException;
import tictactoe.features.boards.BoardOptions;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.storage.LoadedGame;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

/** The options that name a file to start from. The board's options fill in what it lacks. */
public final class LoadOption {
    @Option(names = "--load", paramLabel = "FILE", converter = Converters.NotEmpty.class, order = 60)
    @Nullable
    String file;

    @Option(names = "--game", paramLabel = "N", converter = Converters.Counting.class, order = 61)
    @Nullable
    Integer gameInFile;

    private final BoardOptions board;

    public LoadOption(BoardOptions board) {
        this.board = board;
    }

    /** The file, if one was named. Takes the seed for a file that has none. */
    public Optional<LoadedGame> read(long seed, List<Rule> playable) throws CommandException {
        if (file == null) {
            if (gameInFile != null) {
                throw new UsageException("saves.usage.needs", "--game", "--load");
            }
            return Optional.empty();
        }
        LoadedGame loaded = LoadedGame.read(
                file,
                new LoadOptions(
                        requireNonNullElse(gameInFile, 1),
                        board.size,
                        null,
                        board.winLength,
                        board.rule,
                        seed,
                        Level.RANDOM,
                        playable));
        requireMatching(file, loaded.round().game().rules());
        return Optional.of(loaded);
    }

    /** Refuses options that say something else than the file does. */
    private void requireMatching(String name, Rules rules) throws UsageException {
        Rules size = board.size;
        boolean otherSize = size != null && (size.rows() != rules.rows() || size.columns() != rules.columns());
        if (otherSize || requireNonNullElse(board.winLength, rules.winLength()) != rules.winLength()) {
            throw new UsageException(
                    "saves.usage.contradicts",
                    otherSize ? "--size" : "--win",
                    name,
                    rules.rows(),
                    rules.columns(),
                    rules.winLength());
        }
    }
}
