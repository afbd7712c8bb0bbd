package tictactoe.storage.state;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** The record on disk. Each change reads and rewrites it under a lock, so that games at once lose nothing. */
public final class RecordFile {
    /** A game that was suspended while it held the lock must not stop this one. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final Duration BETWEEN_TRIES = Duration.ofMillis(2);

    private final StateFolder folder;
    private final File file;
    private final List<Consumer<Results>> unwritten = new ArrayList<>();

    public RecordFile(StateFolder folder) {
        this.folder = folder;
        this.file = folder.file("record.txt");
    }

    /** What the file holds, with this run's changes that have not reached it. A missing file is an empty record. */
    public Results read() throws Trouble {
        Results results = file.exists() ? RecordText.read(StateFiles.read(file), file) : new Results();
        unwritten.forEach(change -> change.accept(results));
        return results;
    }

    /** A change that cannot be written now is written with the next one, or by {@link #catchUp}. */
    public void change(Consumer<Results> change) throws Trouble {
        unwritten.add(change);
        catchUp();
    }

    public void catchUp() throws Trouble {
        if (unwritten.isEmpty()) {
            return;
        }
        StateFiles.create(folder);
        // The record itself cannot carry the lock, because every write replaces it with another file.
        File lock = folder.file("record.lock");
        try (FileChannel channel =
                FileChannel.open(lock.toPath(), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lockUntilClosed(channel);
            StateFiles.write(file, RecordText.write(read()));
            unwritten.clear();
        } catch (IOException e) {
            throw StateFiles.unwritable(lock);
        }
    }

    private void lockUntilClosed(FileChannel channel) throws IOException, Trouble {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (channel.tryLock() == null) {
            if (System.nanoTime() - deadline > 0) {
                throw new Trouble(Trouble.Kind.BUSY, file);
            }
            LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
        }
    }
}
