package tictactoe.storage;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Level;
import tictactoe.format.SavedGame;
import tictactoe.format.file.GameFile;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.Note;
import tictactoe.format.replay.Quote;
import tictactoe.format.replay.Reading;
import tictactoe.format.replay.Supplied;
import tictactoe.format.sgf.SgfWriter;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;
import tictactoe.session.Round;
import tictactoe.session.Seating;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/**
 * A round from a file.
 *
 * @param notes what the player should be told about it
 * @param foreign whether another program wrote the file
 */
public record Loaded(Round round, List<String> notes, Saves.Seen file, boolean foreign) {

    /** What the player asked for, as {@link Supplied} explains. Null stands for no wish, and not for a default. */
    public record Asked(
            int game,
            @Nullable Rules size,
            @Nullable Integer winLength,
            @Nullable Variant variant) {
        public static final Asked NOTHING = new Asked(1, null, null, null);
    }

    /**
     * Reads a file and replays one game of it, and changes nothing.
     *
     * @param fallback supplies the seed and the level if the file lacks them
     */
    public static Loaded read(String name, Round fallback, Asked asked, Language language) throws Failure {
        Disk disk = new Disk(language);
        Messages messages = language.messages("load");
        byte[] bytes = disk.read(name);
        Reading reading;
        try {
            reading = parse(bytes, asked);
        } catch (BadFile bad) {
            Quote quote = bad.quote();
            String cause = messages.about("bad", bad.problem(), quote.shown());
            throw new Failure(
                    messages.get(quote.line() == 0 ? "bad" : "bad_at", name, quote.line(), quote.column(), cause));
        }
        List<String> notes = new ArrayList<>(List.of(messages.get("load.done", name)));
        reading.notes().forEach(note -> notes.add(say(note, messages)));
        Saves.Seen file = new Saves.Seen(disk.locate(name), ByteBuffer.wrap(bytes), reading.holdsMore());
        return new Loaded(round(reading.saved(), fallback), notes, file, reading.foreign());
    }

    /** A round as a save file holds it. */
    public static byte[] toBytes(Round round) {
        return SgfWriter.write(new SavedGame(
                round.game(),
                round.seed(),
                round.number(),
                round.level().id(),
                round.seating().computers()));
    }

    /** The round that {@link #toBytes} wrote, or empty if the bytes are damaged. */
    public static Optional<Round> fromBytes(byte[] bytes, Round fallback) {
        try {
            return Optional.of(round(parse(bytes, Asked.NOTHING).saved(), fallback));
        } catch (BadFile damaged) {
            return Optional.empty();
        }
    }

    private static Reading parse(byte[] bytes, Asked asked) throws BadFile {
        return GameFile.read(
                bytes, new Supplied(asked.game(), asked.size(), asked.winLength(), asked.variant(), levels().keySet()));
    }

    private static Round round(SavedGame saved, Round fallback) {
        return new Round(
                saved.game(),
                requireNonNullElse(saved.seed(), fallback.seed()),
                saved.round(),
                levels().getOrDefault(saved.level(), fallback.level()),
                Seating.withComputerOn(saved.computers()));
    }

    private static Map<String, Level> levels() {
        return Stream.of(Level.values()).collect(Collectors.toMap(Level::id, level -> level));
    }

    private static String say(Note note, Messages messages) {
        Stream<Object> details = note.details().stream()
                .map(detail -> detail instanceof Variant variant ? messages.about("variant", variant) : detail);
        return messages.about("note", note.kind(), details.toArray());
    }
}
