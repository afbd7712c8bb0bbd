package tictactoe.lib.storage.state;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import tictactoe.core.game.Result;
import tictactoe.core.text.CommandException;
import tictactoe.lib.storage.WriteLock;

/**
 * The record on disk. Each change reads and rewrites it under a lock, so that games at once lose nothing. A change that
 * cannot be written waits for the next one, or for {@link #flush}.
 */
public final class RecordFile {
    private final StateFolder folder;
    private final File file;
    /** Holds an empty file for each game that any run has counted, named by its id. */
    private final StateFolder counted;
    /** Each change updates the statistics, and the ids of the games that this run has in them. */
    private final List<BiConsumer<Statistics, Set<String>>> unwritten = new ArrayList<>();
    /** The ids of the games that this run has written into the file. */
    private Set<String> entered = Set.of();

    public RecordFile(StateFolder folder) {
        this.folder = folder;
        this.file = folder.file("record.txt");
        this.counted = folder.subfolder("counted");
    }

    /** What the file holds, with this run's changes that have not reached it. A missing file is an empty record. */
    public Statistics read() throws CommandException {
        return withUnwritten(new HashSet<>(entered));
    }

    private Statistics withUnwritten(Set<String> ids) throws CommandException {
        Statistics statistics = file.exists() ? RecordText.read(StateFolder.read(file), file) : new Statistics();
        unwritten.forEach(change -> change.accept(statistics, ids));
        return statistics;
    }

    /** Does nothing if a game with this id has been counted. */
    public void add(String id, Result result) throws CommandException {
        change((statistics, ids) -> {
            boolean byAnotherRun = !entered.contains(id) && counted.file(id).exists();
            if (!byAnotherRun && ids.add(id)) {
                statistics.add(result);
            }
        });
    }

    /** Does nothing unless this run's {@link #add} counted the game. */
    public void takeBack(String id, Result result) throws CommandException {
        change((statistics, ids) -> {
            if (ids.remove(id)) {
                statistics.takeBack(result);
            }
        });
    }

    /** Any other change. It may be applied many times, each time to a fresh copy of the record. */
    public void update(Consumer<Statistics> update) throws CommandException {
        change((statistics, ids) -> update.accept(statistics));
    }

    private void change(BiConsumer<Statistics, Set<String>> change) throws CommandException {
        unwritten.add(change);
        flush();
    }

    @SuppressWarnings("try")
    public void flush() throws CommandException {
        if (unwritten.isEmpty()) {
            return;
        }
        folder.create();
        counted.create();
        File lockFile = folder.file("record.lock");
        try (WriteLock lock =
                WriteLock.acquire(lockFile.toPath(), false).orElseThrow(() -> StateFolder.failure("busy", file))) {
            Set<String> ids = new HashSet<>(entered);
            StateFolder.write(file, RecordText.write(withUnwritten(ids)));
            unwritten.clear();
            markCounted(ids);
        } catch (IOException e) {
            throw StateFolder.unwritable(lockFile);
        }
    }

    private void markCounted(Set<String> ids) throws IOException {
        Set<String> before = entered;
        entered = ids;
        for (String id : before) {
            if (!ids.contains(id)) {
                Files.deleteIfExists(counted.file(id).toPath());
            }
        }
        for (String id : ids) {
            if (!before.contains(id)) {
                Files.write(counted.file(id).toPath(), new byte[0]);
            }
        }
    }
}
