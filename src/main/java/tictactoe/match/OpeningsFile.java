package tictactoe.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.ArrayList;
import java.util.List;
import org.mozilla.universalchardet.ReaderFactory;
import tictactoe.format.IllegalMove;
import tictactoe.format.MoveText;
import tictactoe.format.Notation;
import tictactoe.format.TypedText;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.storage.Disk;
import tictactoe.storage.Failure;
import tictactoe.text.Language;
import tictactoe.text.LineSource;
import tictactoe.text.Messages;

/** A list of moves on each line. Empty lines, and whatever follows a {@code #}, are skipped. */
public final class OpeningsFile {
    private OpeningsFile() {}

    /** At least one game, each unfinished. */
    public static List<Game> read(String name, Game start, Language language) throws Failure {
        Messages messages = language.messages("match");
        List<Game> openings = new ArrayList<>();
        try (BufferedReader lines = ReaderFactory.createBufferedReader(new Disk(language).read(name), UTF_8)) {
            int number = 1;
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                String moves = TypedText.strip(line.split("#", 2)[0]);
                if (!moves.isEmpty()) {
                    openings.add(opening(moves, start, messages, messages.get("openings.line", name, number)));
                }
            }
        } catch (IOException | UnsupportedCharsetException e) {
            throw new Failure(messages.get("openings.encoding", name));
        }
        if (openings.isEmpty()) {
            throw new Failure(messages.get("openings.none", name));
        }
        return openings;
    }

    /** @param place the file and the line, for a message */
    private static Game opening(String moves, Game start, Messages messages, String place) throws Failure {
        if (LineSource.isTooLong(moves)) {
            throw new Failure(messages.get("openings.too_long", place, LineSource.MAX_LENGTH));
        }
        Rules rules = start.rules();
        try {
            Game opening = MoveText.read(moves, rules, Notation.GOMOKU).playOn(start);
            if (opening.isOver()) {
                throw new Failure(messages.get("openings.over", place));
            }
            return opening;
        } catch (IllegalMove move) {
            String problem = messages.about("openings", move.problem(), rules.rows(), rules.columns());
            throw new Failure(messages.get(
                    "openings.bad", place, move.item().number(), move.item().text(), problem));
        }
    }
}
