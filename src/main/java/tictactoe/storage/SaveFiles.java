package tictactoe.storage;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tictactoe.format.sgf.SgfWriter;
import tictactoe.game.Round;
import tictactoe.game.Seats;

/** Saves rounds, and knows which files this run may write over. No save loses a game: see {@link EarlierGames}. */
public final class SaveFiles {
    /** A file as this run last read or wrote it. */
    private record Seen(long checksum, Round round, long version, long erasures, Seats seats, boolean holdsMore) {
        Seen(long checksum, Round round, boolean holdsMore) {
            this(checksum, round, round.version(), round.tree().erasures(), round.seats(), holdsMore);
        }

        /** Whether the round surely has all that the file has, so that the file need not be read. */
        boolean isPartOf(Round next) {
            return round.equals(next) && erasures == next.tree().erasures() && seats.equals(next.seats());
        }
    }

    private final Map<Path, Seen> seen = new HashMap<>();
    private final EarlierGames earlier = new EarlierGames();

    /** Notes that a file's round is now being played, so that a save may name the file. */
    public void adopt(LoadedGame loaded) {
        loaded.path()
                .ifPresent(path -> seen.put(
                        path,
                        new Seen(
                                loaded.checksum(),
                                loaded.round(),
                                loaded.parsed().holdsMore())));
    }

    /** Whether this run read or wrote the round there, and the round has not changed since. */
    public boolean isCurrent(String name, Round round) {
        try {
            Seen before = seen.get(FileAccess.locate(name));
            return before != null && before.round().equals(round) && before.version() == round.version();
        } catch (StorageException noSuchFile) {
            return false;
        }
    }

    /**
     * Whether a save would replace something that this run has not seen: another file, or one changed since.
     *
     * @throws StorageException if the name cannot be saved to, or if that would drop part of a loaded file
     */
    public boolean wouldReplace(String name) throws StorageException {
        return Files.exists(FileAccess.locate(name)) && unchanged(name).isEmpty();
    }

    /** Makes sure that the round is in the file that is to follow it. A file that it came from is left unchanged. */
    public void startAutosave(String name, Round round) throws StorageException {
        if (wouldReplace(name)) {
            throw new StorageException("disk", "keep.exists", name);
        }
        if (!isCurrent(name, round)) {
            write(name, round);
        }
    }

    /** Returns the name of the file to which the games that were there went, if any did. */
    public Optional<String> write(String name, Round round) throws StorageException {
        Path path = FileAccess.locate(name);
        // A read-only file fails below, and keeps its games.
        boolean mayDrop = Files.isWritable(path)
                && unchanged(name).filter(before -> before.isPartOf(round)).isEmpty();
        Optional<String> movedTo = mayDrop ? earlier.keepDropped(name, round) : Optional.empty();
        seen.put(path, new Seen(FileAccess.write(name, SgfWriter.write(round)), round, false));
        earlier.replaced(path);
        return movedTo;
    }

    private Optional<Seen> unchanged(String name) throws StorageException {
        Seen before = seen.get(FileAccess.locate(name));
        if (before == null || before.checksum() != FileAccess.checksum(name)) {
            return Optional.empty();
        }
        if (before.holdsMore()) {
            throw new StorageException("disk", "save.would_drop", name, freeName());
        }
        return Optional.of(before);
    }

    public static String freeName() {
        for (int number = 1; ; number++) {
            String name = "tictactoe-" + number + ".sgf";
            if (!Files.exists(Path.of(name), LinkOption.NOFOLLOW_LINKS)) {
                return name;
            }
        }
    }
}
