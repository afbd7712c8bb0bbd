package tictactoe.lib.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tictactoe.core.game.Round;
import tictactoe.core.text.CommandException;
import tictactoe.lib.format.sgf.SgfWriter;

/**
 * Saves rounds, and knows which files this run may write over. No save loses anything: each returns the names of the
 * {@link EarlierFiles} to which the old content went, if it had to.
 */
public final class SaveFiles {
    private record Seen(Round round, FileSnapshot snapshot) {}

    private interface Step<T> {
        T run() throws CommandException, IOException;
    }

    private final Map<Path, Seen> seen = new HashMap<>();
    private final EarlierFiles earlier = new EarlierFiles();

    /** Notes that a file's round is now being played, so that a save may name the file. */
    public void adopt(LoadedGame loaded) {
        Seen file = new Seen(loaded.round(), loaded.snapshot().currentFor(loaded.round()));
        loaded.path().ifPresent(path -> seen.put(path, file));
    }

    /** Whether this run read or wrote the round there, and the round has not changed since. */
    public boolean isCurrent(String name, Round round) {
        try {
            Seen before = seen.get(FileAccess.locate(name));
            return before != null
                    && before.round().equals(round)
                    && before.snapshot().isCurrent(round);
        } catch (CommandException noSuchFile) {
            return false;
        }
    }

    /**
     * Whether a save would replace something that this run has not seen: another file, or one changed since.
     *
     * @throws CommandException if the name cannot be saved to, or if that would drop part of a loaded file
     */
    public boolean wouldReplace(String name) throws CommandException {
        requireSgfName(name);
        return Files.exists(FileAccess.locate(name)) && unchanged(name).isEmpty();
    }

    /** Refuses the endings of formats that are only read, as other programs would take the file for one of those. */
    public static void requireSgfName(String name) throws CommandException {
        String stem = name.replaceFirst("(?i)\\.(psq|lib)$", "");
        if (!stem.equals(name)) {
            throw new CommandException("saves.save.only_sgf", name, stem + ".sgf");
        }
    }

    /** Makes sure that the round is in the file that is to follow it. A file that it came from is left unchanged. */
    public List<String> startAutosave(String name, Round round) throws CommandException {
        if (wouldReplace(name)) {
            throw new CommandException("saves.keep.exists", name);
        }
        return isCurrent(name, round) ? List.of() : update(name, round, "keep.exists");
    }

    /** Saves, unless that {@link #wouldReplace} something. No other run can write between the check and the save. */
    public List<String> update(String name, Round round) throws CommandException {
        return update(name, round, "keep.changed");
    }

    private List<String> update(String name, Round round, String refusal) throws CommandException {
        return locked(name, () -> {
            if (wouldReplace(name)) {
                throw new CommandException("saves." + refusal, name);
            }
            return replace(name, round);
        });
    }

    /** Saves over whatever is there, for a player who has agreed to that. */
    public List<String> write(String name, Round round) throws CommandException {
        return locked(name, () -> replace(name, round));
    }

    /** Adds a round that never reached a file to that file's earlier games, and returns the name of those. */
    public String addToEarlier(String name, Round round) throws CommandException {
        String collection = EarlierFiles.collection(name);
        locked(
                name,
                () -> EarlierFiles.<IOException>append(name, collection, out -> out.write(SgfWriter.write(round))));
        return collection;
    }

    private List<String> replace(String name, Round round) throws CommandException {
        Path path = FileAccess.locate(name);
        // A read-only file fails below, and keeps its games.
        boolean mayDrop = Files.isWritable(path)
                && unchanged(name)
                        .filter(before -> before.round().equals(round)
                                && before.snapshot().isPartOf(round))
                        .isEmpty();
        List<String> keptIn = mayDrop ? earlier.keepDropped(name, round) : List.of();
        long checksum = FileAccess.write(name, SgfWriter.write(round));
        seen.put(path, new Seen(round, FileSnapshot.of(checksum, round, false)));
        earlier.replaced(path);
        return keptIn;
    }

    /** Names that share their earlier file, or differ only in case, share the lock. */
    @SuppressWarnings("try")
    private static <T> T locked(String name, Step<T> step) throws CommandException {
        Path path = FileAccess.locate(name);
        String key = EarlierFiles.collection(String.valueOf(path.getFileName())).toLowerCase(Locale.ROOT);
        Path file = path.resolveSibling(".tictactoe-" + Integer.toHexString(key.hashCode()) + ".lock");
        try (WriteLock lock =
                WriteLock.acquire(file, true).orElseThrow(() -> new CommandException("saves.save.busy", name, file))) {
            return step.run();
        } catch (IOException e) {
            throw FileAccess.unwritable(name, e);
        }
    }

    private Optional<Seen> unchanged(String name) throws CommandException {
        Seen before = seen.get(FileAccess.locate(name));
        if (before == null || !before.snapshot().matchesFile(name)) {
            return Optional.empty();
        }
        if (before.snapshot().isLossy()) {
            throw new CommandException("saves.save.would_drop", name, freeName());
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
