package tictactoe.features.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.mozilla.universalchardet.ReaderFactory;
import tictactoe.core.board.IllegalMoveException;
import tictactoe.core.board.Notation;
import tictactoe.core.board.RulePresenter;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.LineSource;
import tictactoe.core.text.TypedText;
import tictactoe.lib.storage.FileAccess;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;

/** A list of moves on each line. Empty lines, and whatever follows a {@code #}, are skipped. */
public final class OpeningsFile {
    private OpeningsFile() {}

    /** At least one game, each unfinished. */
    public static List<Game> read(String name, Game start, RulePresenter presenter) throws CommandException {
        List<Game> openings = new ArrayList<>();
        try (BufferedReader lines = ReaderFactory.createBufferedReader(FileAccess.read(name), UTF_8)) {
            int number = 1;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                String moves = TypedText.strip(line.split("#", 2)[0]);
                if (!moves.isEmpty()) {
                    openings.add(opening(
                            moves, start, presenter, new CommandException("match.openings.line", name, number)));
                }
            }
        } catch (IOException | UnsupportedCharsetException e) {
            throw new CommandException("match.openings.encoding", name);
        }
        if (openings.isEmpty()) {
            throw new CommandException("match.openings.none", name);
        }
        return openings;
    }

    /** @param place the file and the line, for a message */
    private static Game opening(String moves, Game start, RulePresenter presenter, CommandException place)
            throws CommandException {
        if (LineSource.isTooLong(moves)) {
            throw new CommandException("match.openings.too_long", place, LineSource.MAX_LENGTH);
        }
        Rules rules = start.rules();
        try {
            Game opening =
                    presenter.readList(moves, start.board(), Notation.LETTERS).playOn(start);
            if (opening.isOver()) {
                throw new CommandException("match.openings.over", place);
            }
            return opening;
        } catch (IllegalMoveException move) {
            String key = move.reason().map(Enum::name).orElse("unreadable").toLowerCase(Locale.ROOT);
            throw new CommandException(
                    "match.openings.bad",
                    place,
                    move.item().number(),
                    move.item().text(),
                    new CommandException("match.openings." + key, rules.rows(), rules.columns()));
        }
    }
}
