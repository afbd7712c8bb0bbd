package tictactoe.match;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import tictactoe.format.IllegalMove;
import tictactoe.format.MoveText;
import tictactoe.format.Notation;
import tictactoe.format.TypedText;
import tictactoe.rules.Game;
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
        LineSource lines = new LineSource(new ByteArrayInputStream(new Disk(language).read(name)));
        List<Game> openings = new ArrayList<>();
        int number = 1;
        for (String line = lines.next(); line != null; line = lines.next(), number++) {
            String moves = TypedText.strip(line.split("#", 2)[0]);
            if (moves.isEmpty()) {
                continue;
            }
            if (LineSource.isTooLong(moves)) {
                throw new Failure(messages.get("openings.too_long", name, number, LineSource.MAX_LENGTH));
            }
            try {
                Game opening =
                        MoveText.read(moves, start.rules(), Notation.GOMOKU).playOn(start);
                if (opening.isOver()) {
                    throw new Failure(messages.get("openings.over", name, number));
                }
                openings.add(opening);
            } catch (IllegalMove move) {
                String problem = messages.about(
                        "openings",
                        move.problem(),
                        start.rules().rows(),
                        start.rules().columns());
                throw new Failure(messages.get(
                        "openings.bad",
                        name,
                        number,
                        move.item().number(),
                        move.item().text(),
                        problem));
            }
        }
        if (openings.isEmpty()) {
            throw new Failure(messages.get("openings.none", name));
        }
        return openings;
    }
}
