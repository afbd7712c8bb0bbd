package tictactoe.lib.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Makes reading a file and replacing it one step between runs. The lock is on an empty file of its own, because a
 * replaced file is another file, and because Windows replaces none that is open. A run that dies lets go of it.
 */
public final class WriteLock implements AutoCloseable {
    /** A game that was suspended while it held the lock must not stop this one. */
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    private static final Duration BETWEEN_TRIES = Duration.ofMillis(2);

    private final Path file;
    private final boolean temporary;
    /** Closing any channel of a file releases its lock, so all stay open together. */
    private final List<FileChannel> channels = new ArrayList<>();

    private WriteLock(Path file, boolean temporary) {
        this.file = file;
        this.temporary = temporary;
    }

    /**
     * Empty if another run holds the lock for too long. For one thread at a time.
     *
     * @param temporary whether the file is deleted with the lock, as it must be in a folder of the player's
     */
    public static Optional<WriteLock> acquire(Path file, boolean temporary) throws IOException {
        WriteLock lock = new WriteLock(file, temporary);
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        while (!lock.tryAcquire()) {
            if (System.nanoTime() - deadline > 0) {
                return Optional.empty();
            }
            LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
        }
        return Optional.of(lock);
    }

    private boolean tryAcquire() throws IOException {
        boolean held = false;
        try {
            channels.add(FileChannel.open(file, CREATE, WRITE));
            held = lockFirstChannel();
        } catch (AccessDeniedException denied) {
            // In a folder that can be written, this is another user's lock, or one that Windows is still deleting.
            if (!temporary || !Files.isWritable(file.resolveSibling("."))) {
                throw denied;
            }
        } finally {
            if (!held) {
                closeChannels();
            }
        }
        return held;
    }

    private boolean lockFirstChannel() throws IOException {
        try {
            if (channels.get(0).tryLock() == null) {
                return false;
            }
        } catch (IOException noLocksOnThisFileSystem) {
            // A write with no lock is better than none.
            return true;
        }
        return !temporary || isStillUnderItsName();
    }

    /** The last holder may have deleted the file that is now locked. A second lock overlaps only on the same file. */
    private boolean isStillUnderItsName() throws IOException {
        try {
            channels.add(FileChannel.open(file, WRITE));
            channels.get(1).tryLock();
            return false;
        } catch (NoSuchFileException deleted) {
            return false;
        } catch (OverlappingFileLockException sameFile) {
            return true;
        }
    }

    private void closeChannels() throws IOException {
        for (FileChannel channel : channels) {
            channel.close();
        }
        channels.clear();
    }

    @Override
    public void close() throws IOException {
        try {
            if (temporary) {
                Files.deleteIfExists(file);
            }
        } catch (IOException notOursToDelete) {
            // The next write uses it again.
        } finally {
            closeChannels();
        }
    }
}
