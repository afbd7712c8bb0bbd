package tictactoe.lib.storage;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/** Changes a file wholly or not at all, so that a full disk leaves the old content whole. */
final class AtomicFile {
    interface Content<E extends Exception> {
        void writeTo(OutputStream out) throws IOException, E;
    }

    /** Windows replaces no file that a program has open. */
    static final class InUseException extends IOException {}

    interface Rename {
        void run() throws IOException;
    }

    private static final int RENAME_TRIES = 10;
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(20);

    private AtomicFile() {}

    /** Writes a draft beside the target, through to the disk, and renames it. Neither is open at that moment. */
    static void write(Path target, byte[] bytes) throws IOException {
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path draft =
                target.resolveSibling(".tictactoe-" + Long.toHexString(new SplittableRandom().nextLong()) + ".tmp");
        try {
            try (OutputStream out =
                    Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC)) {
                boolean alike = takeOverAccess(target, draft);
                out.write(bytes);
                if (!alike) {
                    // A rename would take the file from its owner. Meanwhile the draft is the copy that is whole.
                    Files.write(target, bytes, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
                    return;
                }
            }
            renameWhenFree(() -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /**
     * The target and its folder have proved writable, so a denial means that the target is open. A virus scanner, or
     * another run that reads it, soon lets go.
     */
    static void renameWhenFree(Rename rename) throws IOException {
        for (int tries = 0; tries < RENAME_TRIES; tries++) {
            try {
                rename.run();
                return;
            } catch (AccessDeniedException open) {
                LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
            }
        }
        throw new InUseException();
    }

    /** Adds lines to a file, and leaves no empty one behind. Returns whether it grew. */
    static <E extends Exception> boolean append(Path target, boolean flush, Content<E> content) throws IOException, E {
        boolean isNew = !Files.exists(target);
        boolean grew = false;
        try (FileChannel channel = FileChannel.open(target, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            long before = channel.size();
            try {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                int lineBreak = before > 0 && !isLineBreak(target, before - 1) ? 1 : 0;
                out.write(new byte[] {'\n'}, 0, lineBreak);
                content.writeTo(out);
                out.flush();
                if (flush) {
                    channel.force(true);
                }
                grew = channel.size() > before + lineBreak;
            } finally {
                if (!grew) {
                    channel.truncate(before);
                }
            }
        } finally {
            if (isNew && !grew) {
                Files.deleteIfExists(target);
            }
        }
        return grew;
    }

    private static boolean isLineBreak(Path file, long position) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(position);
            return in.read() == '\n';
        }
    }

    /** Gives the draft the target's permissions, group and owner. Returns whether the system allowed it. */
    static boolean takeOverAccess(Path target, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view == null || !Files.exists(target)) {
            return true;
        }
        PosixFileAttributes access = Files.readAttributes(target, PosixFileAttributes.class);
        try {
            view.setPermissions(access.permissions());
            view.setGroup(access.group());
            view.setOwner(access.owner());
            return true;
        } catch (FileSystemException notPermitted) {
            return false;
        }
    }
}
