package tictactoe.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.mozilla.universalchardet.ReaderFactory;
import tictactoe.format.IllegalMoveException;
import tictactoe.format.MoveText;
import tictactoe.format.Notation;
import tictactoe.format.TypedText;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.storage.FileAccess;
import tictactoe.storage.StorageException;
import tictactoe.text.LineSource;

/** A list of moves on each line. Empty lines, and whatever follows a {@code #}, are skipped. */
public final class OpeningsFile {
    private OpeningsFile() {}

    /** At least one game, each unfinished. */
    public static List<Game> read(String name, Game start) throws StorageException {
        List<Game> openings = new ArrayList<>();
        try (BufferedReader lines = ReaderFactory.createBufferedReader(FileAccess.read(name), UTF_8)) {
            int number = 1;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                String moves = TypedText.strip(line.split("#", 2)[0]);
                if (!moves.isEmpty()) {
                    openings.add(opening(moves, start, failure("line", name, number)));
                }
            }
        } catch (IOException | UnsupportedCharsetException e) {
            throw failure("encoding", name);
        }
        if (openings.isEmpty()) {
            throw failure("none", name);
        }
        return openings;
    }

    /** @param place the file and the line, for a message */
    private static Game opening(String moves, Game start, StorageException place) throws StorageException {
        if (LineSource.isTooLong(moves)) {
            throw failure("too_long", place, LineSource.MAX_LENGTH);
        }
        Rules rules = start.rules();
        try {
            Game opening = MoveText.read(moves, start.board(), Notation.GOMOKU).playOn(start);
            if (opening.isOver()) {
                throw failure("over", place);
            }
            return opening;
        } catch (IllegalMoveException move) {
            String key = move.reason().map(Enum::name).orElse("unreadable").toLowerCase(Locale.ROOT);
            throw failure(
                    "bad",
                    place,
                    move.item().number(),
                    move.item().text(),
                    failure(key, rules.rows(), rules.columns()));
        }
    }

    private static StorageException failure(String key, Object... arguments) {
        return new StorageException("match", "openings." + key, arguments);
    }
}
