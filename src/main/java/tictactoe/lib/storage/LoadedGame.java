package tictactoe.lib.storage;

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
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Round;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.file.GameFile;
import tictactoe.lib.format.file.GameLink;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.lib.format.transcript.SourceSpan;
import tictactoe.rules.Variant;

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
    public static LoadedGame read(String name, LoadOptions options) throws CommandException {
        Optional<Path> path = locate(name);
        return read(name, path, stream -> {
            ParsedGame parsed = GameFile.read(stream, options);
            parsed.round().finishLoading();
            parsed.round().limitEligibility(Eligibility.AIDED);
            parsed.eligibility().ifPresent(parsed.round()::limitEligibility);
            long checksum = stream.getChecksum().getValue();
            return new LoadedGame(name, path, FileSnapshot.of(checksum, parsed.round(), parsed.isLossy()), parsed);
        });
    }

    /** For a list of a file's games. */
    public static GameFile.Page readPage(
            String name, LoadOptions options, int count, Function<ParsedGame, String> describe)
            throws CommandException {
        return read(name, locate(name), stream -> GameFile.readPage(stream, options, count, describe));
    }

    private static Optional<Path> locate(String name) throws CommandException {
        return GameLink.isLink(name) ? Optional.empty() : Optional.of(FileAccess.locate(name));
    }

    private static <T> T read(String name, Optional<Path> path, Reading<T> reading) throws CommandException {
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
            throw new CommandException("saves.no_memory", name);
        }
    }

    private static CommandException refusal(String name, InvalidFileException invalid) {
        SourceSpan span = invalid.span();
        String key = "bad." + invalid.problem().name().toLowerCase(Locale.ROOT);
        CommandException why = new CommandException("saves." + key, span.shown());
        CommandException refusal = new CommandException(
                span.line() == 0 ? "saves.bad" : "saves.bad_at", name, span.line(), span.column(), why);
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
        List<String> notes = new ArrayList<>(List.of(language.text("saves.load.done", name)));
        for (Note note : parsed.notes()) {
            Stream<Object> details = note.details().stream()
                    .map(detail ->
                            detail instanceof Variant variant ? language.about("saves.variant", variant) : detail);
            notes.add(language.about("saves.note", note.kind(), details.toArray()));
        }
        return notes;
    }
}
