package tictactoe.format.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Set;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.Note;
import tictactoe.format.replay.Reading;
import tictactoe.format.replay.Supplied;
import tictactoe.rules.Game;
import tictactoe.rules.Variant;

/** Files for tests, written as text. */
public final class Readings {
    public static final Supplied NOTHING = supplying(1, null, null);

    private Readings() {}

    public static Supplied supplying(int game, Integer winLength, Variant variant) {
        return new Supplied(game, null, winLength, variant, Set.of("random", "medium", "7"));
    }

    public static Reading read(byte[] bytes) throws BadFile {
        return GameFile.read(bytes, NOTHING);
    }

    public static Reading read(String text) throws BadFile {
        return read(text, NOTHING);
    }

    public static Reading read(String text, Supplied supplied) throws BadFile {
        return GameFile.read(text.getBytes(UTF_8), supplied);
    }

    public static Game game(String text) throws BadFile {
        return read(text).saved().game();
    }

    public static List<Note.Kind> notes(String text) throws BadFile {
        return read(text).notes().stream().map(Note::kind).toList();
    }

    public static BadFile refusal(String text) {
        return catchThrowableOfType(BadFile.class, () -> read(text));
    }
}
