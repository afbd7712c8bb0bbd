package tictactoe.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import tictactoe.format.LoadOptions;
import tictactoe.format.file.GameFile;
import tictactoe.format.file.GameLink;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.Note;
import tictactoe.format.transcript.ParsedGame;
import tictactoe.format.transcript.SourceSpan;
import tictactoe.game.Credit;
import tictactoe.game.Round;
import tictactoe.rules.Variant;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/**
 * A round from a file, with the name that the player gave and the file as it was.
 *
 * @param path empty if the name is a link that holds the game
 */
public record LoadedGame(String name, Optional<Path> path, FileSnapshot snapshot, ParsedGame parsed) {
    private interface Reading<T> {
        T from(CheckedInputStream stream) throws IOException, InvalidFileException;
    }

    /**
     * Reads a file and replays one game of it, and changes nothing. If the file's content is at fault, the exception's
     * cause is an {@link InvalidFileException}.
     */
    public static LoadedGame read(String name, LoadOptions options) throws StorageException {
        Optional<Path> path = locate(name);
        return read(name, path, stream -> {
            ParsedGame parsed = GameFile.read(stream, options);
            parsed.round().finishLoading();
            parsed.round().limitCredit(Credit.AIDED);
            parsed.credit().ifPresent(parsed.round()::limitCredit);
            long checksum = stream.getChecksum().getValue();
            return new LoadedGame(name, path, FileSnapshot.of(checksum, parsed.round(), parsed.holdsMore()), parsed);
        });
    }

    /** For a list of a file's games. */
    public static GameFile.Page readPage(
            String name, LoadOptions options, int count, Function<ParsedGame, String> describe)
            throws StorageException {
        return read(name, locate(name), stream -> GameFile.readPage(stream, options, count, describe));
    }

    private static Optional<Path> locate(String name) throws StorageException {
        return GameLink.isLink(name) ? Optional.empty() : Optional.of(FileAccess.locate(name));
    }

    private static <T> T read(String name, Optional<Path> path, Reading<T> reading) throws StorageException {
        try (CheckedInputStream stream = path.isPresent()
                ? FileAccess.open(path.get())
                : new CheckedInputStream(new ByteArrayInputStream(name.getBytes(UTF_8)), new CRC32())) {
            return reading.from(stream);
        } catch (IOException e) {
            throw FileAccess.unreadable(name, e);
        } catch (InvalidFileException invalid) {
            throw refusal(name, invalid);
        } catch (OutOfMemoryError e) {
            // Our own games have no limit but the heap. What was read so far is garbage by now.
            throw new StorageException("load", "no_memory", name);
        }
    }

    private static StorageException refusal(String name, InvalidFileException invalid) {
        SourceSpan span = invalid.span();
        String key = "bad." + invalid.problem().name().toLowerCase(Locale.ROOT);
        StorageException why = new StorageException("load", key, span.shown());
        StorageException refusal = new StorageException(
                "load", span.line() == 0 ? "bad" : "bad_at", name, span.line(), span.column(), why);
        refusal.initCause(invalid);
        return refusal;
    }

    public Round round() {
        return parsed.round();
    }

    /** Whether another program wrote the file. */
    public boolean foreign() {
        return parsed.foreign();
    }

    /** That the file was loaded, then all that was assumed or left out. */
    public List<String> notes(Language language) {
        Messages messages = language.messages("load");
        List<String> notes = new ArrayList<>(List.of(messages.get("load.done", name)));
        for (Note note : parsed.notes()) {
            Stream<Object> details = note.details().stream()
                    .map(detail -> detail instanceof Variant variant ? messages.about("variant", variant) : detail);
            notes.add(messages.about("note", note.kind(), details.toArray()));
        }
        return notes;
    }
}
