package tictactoe.lib.storage.state;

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
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Round;
import tictactoe.core.text.CommandException;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.sgf.SgfWriter;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.storage.FileSnapshot;
import tictactoe.lib.storage.LoadedGame;
import tictactoe.rules.Rule;

/**
 * Every game that was played in a terminal, a save file each. No file is ever rewritten: a change makes a new one and
 * then deletes the old. So two windows on one game need no lock, and each ends up with a file of its own.
 */
public final class GameArchive {
    private record Kept(File file, FileSnapshot snapshot) {}

    private final StateFolder folder;
    private final StateFolder finished;
    private final LoadOptions options;
    private final StateFolder earlier;
    private final Map<Round, Kept> kept = new WeakHashMap<>();

    /** A game under any other than the playable rules is left alone. */
    public GameArchive(StateFolder folder, List<Rule> playable) {
        this.options = LoadOptions.DEFAULT.withPlayable(playable);
        this.folder = folder;
        this.finished = folder.subfolder("finished");
        this.earlier = folder.subfolder("earlier");
    }

    /** A copy of that round does not count, wherever it was loaded from. */
    public boolean hasUnfinishedBesides(Round round) {
        String copy = "game-" + round.id().orElse("") + "-";
        return files(folder, round.id().isPresent() ? Integer.MAX_VALUE : 1).stream()
                .anyMatch(file -> !file.getName().startsWith(copy));
    }

    /** A round gets its id when that is first asked for. */
    public static String idOf(Round round) {
        round.setId(round.id().orElseGet(GameArchive::randomName));
        return round.id().orElseThrow();
    }

    public int countUnfinished() {
        return files(folder, Integer.MAX_VALUE).size();
    }

    /** Does nothing if this version of the round is on disk. The round has an id afterwards, even on failure. */
    public void keep(Round round) throws CommandException {
        Kept old = kept.get(round);
        if (old != null && old.snapshot().isCurrent(round)) {
            return;
        }
        String id = idOf(round);
        StateFolder place = round.game().isOver() ? finished : folder;
        place.create();
        File file = place.file("game-" + id + "-" + randomName() + ".sgf");
        long checksum = StateFolder.write(file, SgfWriter.writeWithEligibility(round));
        kept.put(round, new Kept(file, FileSnapshot.of(checksum, round, false)));
        if (old != null && !old.snapshot().isLossy() && isUnchanged(old)) {
            retire(old, round);
        }
    }

    /** A file with a note, a name or a choice that the round has since lost moves to the earlier ones. */
    private void retire(Kept old, Round round) throws CommandException {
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
     * @throws CommandException if the only other games cannot be read
     */
    public Optional<Round> nextUnfinished(Round current) throws CommandException {
        List<File> files = latestFirst(folder);
        Kept mine = kept.get(current);
        if (mine != null && files.contains(mine.file())) {
            Collections.rotate(files, -files.indexOf(mine.file()));
            files.remove(0);
        }
        List<CommandException> failures = new ArrayList<>();
        Optional<Round> next = read(files, failures::add).findFirst();
        if (next.isEmpty() && !failures.isEmpty()) {
            throw failures.get(0);
        }
        return next;
    }

    /** The games that can be read, the latest first, after these rounds, which stand in for their files. */
    public Stream<Round> list(List<Round> held) {
        List<File> files = latestFirst(folder, finished);
        held.stream().map(kept::get).filter(Objects::nonNull).map(Kept::file).forEach(files::remove);
        return Stream.concat(held.stream(), read(files, unreadable -> {}));
    }

    /** A file is read when the stream reaches it. */
    private Stream<Round> read(List<File> files, Consumer<CommandException> onFailure) {
        return files.stream().flatMap(file -> {
            try {
                return Stream.of(resume(file));
            } catch (CommandException e) {
                onFailure.accept(e);
                return Stream.empty();
            }
        });
    }

    private Round resume(File file) throws CommandException {
        LoadedGame loaded = load(file);
        Round round = loaded.round();
        // Before save format 3, the id and the credit were in the name: game-ID.sgf or game-ID-unaided.sgf.
        String name = file.getName();
        String oldId = name.replaceAll("^game-|(-unaided)?\\.sgf$", "");
        round.setId(round.id().orElse(oldId.matches(SgfWriter.ID) ? oldId : Integer.toHexString(oldId.hashCode())));
        Eligibility credit = loaded.parsed()
                .eligibility()
                .orElse(name.endsWith("-unaided.sgf") ? Eligibility.UNAIDED : Eligibility.AIDED);
        round.resume(round.game().isOver() ? Eligibility.NONE : credit);
        kept.put(round, new Kept(file, loaded.snapshot().currentFor(round)));
        return round;
    }

    private LoadedGame load(File file) throws CommandException {
        LoadedGame loaded;
        try {
            loaded = LoadedGame.read(file.getPath(), options);
        } catch (CommandException e) {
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
        } catch (CommandException gone) {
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
