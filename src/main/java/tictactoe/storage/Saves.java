package tictactoe.storage;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.session.Round;
import tictactoe.text.Language;

/** Saves rounds, once or after every change, and knows which files this run may write over. */
public final class Saves {
    /** A file as this run last read or wrote it. */
    public record Seen(Path path, ByteBuffer bytes, boolean holdsMore) {}

    private final Language language;
    private final Map<Path, Seen> seen = new HashMap<>();
    private @Nullable String keptName;
    private @Nullable Round kept;

    public Saves(Language language) {
        this.language = language;
    }

    /** Notes that a file's round is now being played, so that a save may name the file. */
    public void adopt(Seen file) {
        seen.put(file.path(), file);
    }

    /**
     * Whether a save would replace something that this run has not seen: another file, or one changed since.
     *
     * @throws Failure if the name cannot be saved to, or if that would drop part of a loaded file
     */
    public boolean wouldReplace(String name) throws Failure {
        Disk disk = new Disk(language);
        Path path = disk.locate(name);
        if (!Files.exists(path)) {
            return false;
        }
        Seen before = seen.get(path);
        if (before == null || !before.bytes().equals(ByteBuffer.wrap(disk.read(name)))) {
            return true;
        }
        if (before.holdsMore()) {
            throw new Failure(message("save.would_drop", name, freeName()));
        }
        return false;
    }

    public void write(String name, Round round) throws Failure {
        Disk disk = new Disk(language);
        byte[] bytes = Loaded.toBytes(round);
        disk.write(name, bytes);
        adopt(new Seen(disk.locate(name), ByteBuffer.wrap(bytes), false));
    }

    public static String freeName() {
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
            throw new Failure(message("keep.exists", name));
        }
        write(name, round);
        keptName = name;
        kept = round;
    }

    /** Brings the kept file up to date. Returns what to say if that failed; the next call tries again. */
    @SuppressWarnings("ReferenceEquality") // A round is immutable, so the same object needs no second save.
    public List<String> keep(Round round) {
        if (keptName == null || round == kept) {
            return List.of();
        }
        kept = null;
        try {
            if (wouldReplace(keptName)) {
                return List.of(message("keep.changed", keptName));
            }
            write(keptName, round);
            kept = round;
            return List.of();
        } catch (Failure failure) {
            return List.of(failure.getMessage());
        }
    }

    /** Returns what to say if a file was being kept. */
    public List<String> stopKeeping() {
        List<String> note = keptName == null ? List.of() : List.of(message("keep.stopped", keptName));
        keptName = null;
        return note;
    }

    /** Fails if the last change could not be written to the kept file. */
    public void requireKept() throws Failure {
        if (keptName != null && kept == null) {
            throw new Failure(message("keep.behind", keptName));
        }
    }

    private String message(String key, Object... arguments) {
        return language.messages("disk").get(key, arguments);
    }
}
