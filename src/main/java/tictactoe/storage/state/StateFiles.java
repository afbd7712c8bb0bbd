package tictactoe.storage.state;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import tictactoe.storage.Disk;
import tictactoe.storage.Failure;
import tictactoe.text.Language;

/** The {@link Disk}, for files that the player did not name: its advice to pick another name would be of no use. */
final class StateFiles {
    private static final Disk DISK = new Disk(Language.EN);

    private StateFiles() {}

    /** Makes the folder if it is missing, for its owner alone, as the XDG specification asks. */
    static void create(StateFolder folder) throws Trouble {
        File place = folder.place();
        if (place.isDirectory()) {
            return;
        }
        if (!place.isAbsolute()) {
            throw new Trouble(Trouble.Kind.NO_FOLDER, place);
        }
        try {
            Path path = place.toPath();
            if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createDirectories(
                        path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            } else {
                Files.createDirectories(path);
            }
        } catch (InvalidPathException e) {
            throw new Trouble(Trouble.Kind.NO_FOLDER, place);
        } catch (IOException e) {
            throw new Trouble(Trouble.Kind.UNWRITABLE, place);
        }
    }

    static byte[] read(File file) throws Trouble {
        try {
            return DISK.read(file.getPath());
        } catch (Failure failure) {
            throw new Trouble(Trouble.Kind.UNREADABLE, file);
        }
    }

    static void write(File file, byte[] bytes) throws Trouble {
        try {
            DISK.write(file.getPath(), bytes);
        } catch (Failure failure) {
            throw unwritable(file);
        }
    }

    static void delete(File file) throws Trouble {
        if (!file.delete() && file.exists()) {
            throw unwritable(file);
        }
    }

    /** Blames the file if it is read-only, and else its folder. */
    static Trouble unwritable(File file) {
        return new Trouble(Trouble.Kind.UNWRITABLE, file.exists() && !file.canWrite() ? file : file.getParentFile());
    }
}
