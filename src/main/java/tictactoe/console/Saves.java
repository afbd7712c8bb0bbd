package tictactoe.console;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.engine.Level;
import tictactoe.notation.SavedGame;
import tictactoe.notation.sgf.SgfException;
import tictactoe.notation.sgf.SgfReader;
import tictactoe.notation.sgf.SgfWriter;
import tictactoe.session.Round;
import tictactoe.session.Seating;

/** Saves and loads rounds, and knows which files this run may write over. */
public final class Saves {
    /** A file as this run last read or wrote it. */
    record Seen(Path path, ByteBuffer bytes, boolean holdsMore) {}

    /** A round from a file, and what the player should be told about it. */
    public record Loaded(Round round, List<String> notes, Seen file) {}

    private final Messages messages;
    private final Disk disk;
    private final Map<Path, Seen> seen = new HashMap<>();
    private @Nullable String keptName;
    private @Nullable Round kept;

    public Saves(Messages messages) {
        this.messages = messages;
        this.disk = new Disk(messages);
    }

    /**
     * Reads and replays a whole file, and changes nothing.
     *
     * @param fallback supplies the seed and the level if the file lacks them
     * @param winLength supplies the win length if the file lacks it; null means the default
     */
    public Loaded read(String name, Round fallback, @Nullable Integer winLength) throws Failure {
        Path path = disk.locate(name);
        byte[] bytes = disk.read(name, path);
        Map<String, Level> levels = Stream.of(Level.values()).collect(Collectors.toMap(Level::id, level -> level));
        SgfReader.Reading reading;
        try {
            reading = SgfReader.read(bytes, winLength, levels.keySet());
        } catch (SgfException e) {
            throw new Failure(
                    messages.get("sgf", name, e.line(), e.column(), messages.about("sgf", e.problem(), e.subject())));
        }
        SavedGame saved = reading.saved();
        Round round = new Round(
                saved.game(),
                Objects.requireNonNullElse(saved.seed(), fallback.seed()),
                saved.round(),
                levels.getOrDefault(saved.level(), fallback.level()),
                Seating.withComputerOn(saved.computers()));
        List<String> notes = new ArrayList<>(List.of(messages.get("load.done", name)));
        if (reading.moreGames()) {
            notes.add(messages.get("load.more_games"));
        }
        if (reading.gameUnnamed()) {
            notes.add(messages.get("load.game_unnamed"));
        }
        return new Loaded(round, notes, new Seen(path, ByteBuffer.wrap(bytes), reading.holdsMore()));
    }

    /** Notes that a file's round is now being played, so that a save may name the file. */
    public void adopt(Loaded loaded) {
        seen.put(loaded.file().path(), loaded.file());
    }

    /**
     * Whether a save would replace something that this run has not seen: another file, or one changed since.
     *
     * @throws Failure if the name cannot be saved to, or if that would drop part of a loaded file
     */
    boolean wouldReplace(String name) throws Failure {
        Path path = disk.locate(name);
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        Seen before = seen.get(path);
        if (before == null || !before.bytes().equals(ByteBuffer.wrap(disk.read(name, path)))) {
            return true;
        }
        if (before.holdsMore()) {
            throw new Failure(messages.get("save.would_drop", name, freeName()));
        }
        return false;
    }

    void write(String name, Round round) throws Failure {
        Path path = disk.locate(name);
        byte[] bytes = SgfWriter.write(new SavedGame(
                round.game(),
                round.seed(),
                round.number(),
                round.level().id(),
                round.seating().computers()));
        disk.write(name, path, bytes);
        seen.put(path, new Seen(path, ByteBuffer.wrap(bytes), false));
    }

    static String freeName() {
        for (int number = 1; ; number++) {
            String name = "tictactoe-" + number + ".sgf";
            if (!Files.exists(Path.of(name), LinkOption.NOFOLLOW_LINKS)) {
                return name;
            }
        }
    }

    /** Writes the round now, and again whenever {@link #keep} sees it changed. */
    public void startKeeping(String name, Round round) throws Failure {
        if (wouldReplace(name)) {
            throw new Failure(messages.get("keep.exists", name));
        }
        write(name, round);
        keptName = name;
        kept = round;
    }

    /** Brings the kept file up to date. Returns what to say if that failed; the next call tries again. */
    @SuppressWarnings("ReferenceEquality") // A round is immutable, so the same object needs no second save.
    Optional<String> keep(Round round) {
        if (keptName == null || round == kept) {
            return Optional.empty();
        }
        kept = null;
        try {
            if (wouldReplace(keptName)) {
                return Optional.of(messages.get("keep.changed", keptName));
            }
            write(keptName, round);
            kept = round;
            return Optional.empty();
        } catch (Failure failure) {
            return Optional.of(requireNonNull(failure.getMessage()));
        }
    }

    /** Returns what to say if a file was being kept. */
    Optional<String> stopKeeping() {
        Optional<String> note = Optional.ofNullable(keptName).map(name -> messages.get("keep.stopped", name));
        keptName = null;
        return note;
    }

    /** Fails if the last change could not be written to the kept file. */
    public void requireKept() throws Failure {
        if (keptName != null && kept == null) {
            throw new Failure(messages.get("keep.behind", keptName));
        }
    }
}
