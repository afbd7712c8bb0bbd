package tictactoe.storage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.SplittableRandom;

/** Replaces a file in one step, so that a kill or a full disk leaves the old one whole. */
final class AtomicFile {
    private AtomicFile() {}

    /** Writes a draft beside the target, through to the disk, and renames it. */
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
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Gives the draft the target's permissions, group and owner. Returns whether the system allowed it. */
    private static boolean takeOverAccess(Path target, Path draft) throws IOException {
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
