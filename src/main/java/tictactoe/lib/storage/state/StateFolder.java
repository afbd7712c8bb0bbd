package tictactoe.lib.storage.state;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import tictactoe.core.text.CommandException;
import tictactoe.lib.storage.FileAccess;

/**
 * Where the game keeps its own files. The player did not name these, so their messages advise no other name.
 *
 * @param place a File, which unlike a Path can hold a name that the locale cannot encode
 */
public record StateFolder(File place) {
    public StateFolder(Path place) {
        this(place.toAbsolutePath().toFile());
    }

    public static StateFolder ofThisUser() {
        return of(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    static StateFolder of(Map<String, String> environment, String system, String accountHome) {
        File home = named(environment, "HOME", new File(accountHome));
        File usual;
        if (system.startsWith("Windows")) {
            usual = named(environment, "LOCALAPPDATA", new File(accountHome, "AppData/Local"));
        } else {
            usual = new File(home, system.startsWith("Mac") ? "Library/Application Support" : ".local/state");
        }
        return new StateFolder(new File(named(environment, "XDG_STATE_HOME", usual), "tictactoe"));
    }

    /** The XDG specification has an empty or a relative path ignored. */
    private static File named(Map<String, String> environment, String variable, File otherwise) {
        File named = new File(environment.getOrDefault(variable, ""));
        return named.isAbsolute() ? named : otherwise;
    }

    File file(String name) {
        return new File(place, name);
    }

    /** Where a library may keep a file of its own. */
    public Path placeFor(String name) throws CommandException {
        create();
        return file(name).toPath();
    }

    StateFolder subfolder(String name) {
        return new StateFolder(file(name));
    }

    /** Makes the folder if it is missing, for its owner alone, as the XDG specification asks. */
    void create() throws CommandException {
        if (place.isDirectory()) {
            return;
        }
        if (!place.isAbsolute()) {
            throw failure("no_folder", place);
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
            throw failure("no_folder", place);
        } catch (IOException e) {
            throw failure("unwritable", place);
        }
    }

    static byte[] read(File file) throws CommandException {
        try {
            return FileAccess.read(file.getPath());
        } catch (CommandException e) {
            throw failure("unreadable", file);
        }
    }

    /** Returns the file's checksum. */
    static long write(File file, byte[] bytes) throws CommandException {
        try {
            return FileAccess.write(file.getPath(), bytes);
        } catch (CommandException e) {
            throw FileAccess.isInUse(e) ? failure("in_use", file) : unwritable(file);
        }
    }

    /** Blames the file if it is read-only, and else its folder. */
    static CommandException unwritable(File file) {
        return failure("unwritable", file.exists() && !file.canWrite() ? file : file.getParentFile());
    }

    static CommandException failure(String key, File file) {
        return new CommandException("saves.state." + key, file);
    }
}
