package tictactoe.storage.state;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tictactoe.format.LoadOptions;
import tictactoe.format.sgf.SgfWriter;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.game.Credit;
import tictactoe.game.Round;
import tictactoe.storage.FileSnapshot;
import tictactoe.storage.LoadedGame;
import tictactoe.storage.StorageException;

/**
 * Every game that was played in a terminal, a save file each. No file is ever rewritten: a change makes a new one and
 * then deletes the old. So two windows on one game need no lock, and each ends up with a file of its own.
 */
public final class KeptGames {
    private record Kept(File file, FileSnapshot snapshot) {}

    private final StateFolder folder;
    private final StateFolder finished;
    private final StateFolder earlier;
    private final Map<Round, Kept> kept = new WeakHashMap<>();

    public KeptGames(StateFolder folder) {
        this.folder = folder;
        this.finished = folder.subfolder("finished");
        this.earlier = folder.subfolder("earlier");
    }

    public boolean hasUnfinished() {
        return !files(folder, 1).isEmpty();
    }

    public int countUnfinished() {
        return files(folder, Integer.MAX_VALUE).size();
    }

    /** Does nothing if this version of the round is on disk. The round has an id afterwards, even on failure. */
    public void keep(Round round) throws StorageException {
        Kept old = kept.get(round);
        if (old != null && old.snapshot().isCurrent(round)) {
            return;
        }
        String id = round.id().orElseGet(KeptGames::randomName);
        round.setId(id);
        StateFolder place = round.game().isOver() ? finished : folder;
        place.create();
        File file = place.file("game-" + id + "-" + randomName() + ".sgf");
        long checksum = StateFolder.write(file, SgfWriter.writeWithCredit(round));
        kept.put(round, new Kept(file, FileSnapshot.of(checksum, round, false)));
        if (old != null && !old.snapshot().holdsMore() && isUnchanged(old)) {
            retire(old, round);
        }
    }

    /** A file with a note, a name or a choice that the round has since lost moves to the earlier ones. */
    private void retire(Kept old, Round round) throws StorageException {
        File file = old.file();
        boolean gone;
        if (old.snapshot().isPartOf(round)) {
            gone = file.delete();
        } else {
            earlier.create();
            gone = file.renameTo(earlier.file(file.getName()));
        }
        if (!gone && file.exists()) {
            throw StateFolder.unwritable(file);
        }
    }

    /**
     * The unfinished game that was played last or, if the current round is one of them, the one before it, going round.
     *
     * @throws StorageException if the only other games cannot be read
     */
    public Optional<Round> nextUnfinished(Round current) throws StorageException {
        List<File> files = latestFirst(folder);
        Kept mine = kept.get(current);
        if (mine != null && files.contains(mine.file())) {
            Collections.rotate(files, -files.indexOf(mine.file()));
            files.remove(0);
        }
        List<StorageException> failures = new ArrayList<>();
        Optional<Round> next = read(files, failures::add).findFirst();
        if (next.isEmpty() && !failures.isEmpty()) {
            throw failures.get(0);
        }
        return next;
    }

    /** The games that can be read, the latest first, after these rounds, which stand in for their files. */
    public Stream<Round> list(List<Round> held, boolean finishedToo) {
        List<File> files = finishedToo ? latestFirst(folder, finished) : latestFirst(folder);
        held.stream().map(kept::get).filter(Objects::nonNull).map(Kept::file).forEach(files::remove);
        return Stream.concat(held.stream(), read(files, unreadable -> {}))
                .filter(round -> finishedToo || !round.game().isOver());
    }

    /** A file is read when the stream reaches it. */
    private Stream<Round> read(List<File> files, Consumer<StorageException> onFailure) {
        return files.stream().flatMap(file -> {
            try {
                return Stream.of(resume(file));
            } catch (StorageException e) {
                onFailure.accept(e);
                return Stream.empty();
            }
        });
    }

    private Round resume(File file) throws StorageException {
        LoadedGame loaded = load(file);
        Round round = loaded.round();
        // Before save format 3, the id and the credit were in the name: game-ID.sgf or game-ID-unaided.sgf.
        String name = file.getName();
        String oldId = name.replaceAll("^game-|(-unaided)?\\.sgf$", "");
        round.setId(round.id().orElse(oldId.matches(SgfWriter.ID) ? oldId : Integer.toHexString(oldId.hashCode())));
        Credit credit = loaded.parsed().credit().orElse(name.endsWith("-unaided.sgf") ? Credit.UNAIDED : Credit.AIDED);
        round.resume(round.game().isOver() ? Credit.NONE : credit);
        kept.put(round, new Kept(file, loaded.snapshot().currentFor(round)));
        return round;
    }

    private static LoadedGame load(File file) throws StorageException {
        LoadedGame loaded;
        try {
            loaded = LoadedGame.read(file.getPath(), LoadOptions.DEFAULT);
        } catch (StorageException e) {
            if (e.getCause() instanceof InvalidFileException invalid) {
                boolean newer = invalid.problem() == InvalidFileException.Problem.NEWER_VERSION;
                throw StateFolder.failure(newer ? "newer" : "damaged", file);
            }
            throw StateFolder.failure("unreadable", file);
        }
        // Other programs' formats are so loose that a damaged file might pass for one.
        if (loaded.foreign()) {
            throw StateFolder.failure("damaged", file);
        }
        return loaded;
    }

    private static boolean isUnchanged(Kept game) {
        try {
            return game.snapshot().matchesFile(game.file().getPath());
        } catch (StorageException gone) {
            return false;
        }
    }

    /** The times are read once, because another run may change them during the sort. */
    private static List<File> latestFirst(StateFolder... places) {
        List<File> files = new ArrayList<>();
        Stream.of(places).forEach(place -> files.addAll(files(place, Integer.MAX_VALUE)));
        Map<File, Long> times = new HashMap<>();
        files.forEach(file -> times.put(file, file.lastModified()));
        files.sort(Comparator.comparing((File file) -> -times.getOrDefault(file, 0L))
                .thenComparing(File::getName));
        return files;
    }

    /** Stops at the limit, so that the start does not wait for a long folder. */
    private static List<File> files(StateFolder folder, int limit) {
        List<File> files = new ArrayList<>();
        try (DirectoryStream<Path> paths =
                Files.newDirectoryStream(folder.place().toPath(), "game-*.sgf")) {
            for (var next = paths.iterator(); files.size() < limit && next.hasNext(); ) {
                files.add(next.next().toFile());
            }
            return files;
        } catch (IOException | DirectoryIteratorException | InvalidPathException noFolder) {
            return files;
        }
    }

    private static String randomName() {
        return Long.toHexString(new SplittableRandom().nextLong());
    }
}
