package tictactoe.lib.storage;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import tictactoe.core.text.CommandException;

/** Reads and writes files by the names that a player gave, and explains what goes wrong. */
public final class FileAccess {
    private static final int MAX_MEGABYTES = 16;

    private FileAccess() {}

    /** The one path of a file, whichever name or link leads to it. The file need not exist yet. */
    public static Path locate(String name) throws CommandException {
        try {
            Path path = FileName.toPath(name);
            if (Files.isDirectory(path) || name.endsWith("/") || name.endsWith(File.separator)) {
                throw new CommandException("saves.file.folder", name);
            }
            if (Files.isRegularFile(path)) {
                return path.toRealPath();
            }
            if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                throw new CommandException(Files.exists(path) ? "saves.file.special" : "saves.file.dangling", name);
            }
            Path folder = requireNonNull(path.getParent());
            return Files.isDirectory(folder) ? folder.toRealPath().resolve(path.getFileName()) : path;
        } catch (InvalidPathException e) {
            throw new CommandException(
                    e.getReason().contains("unmappable") ? "saves.file.name_locale" : "saves.file.bad_name", name);
        } catch (IOException e) {
            throw new CommandException("saves.file.bad_name", name);
        }
    }

    /** The whole of a small file. */
    public static byte[] read(String name) throws CommandException {
        try (InputStream stream = Files.newInputStream(locate(name))) {
            byte[] bytes = stream.readNBytes((MAX_MEGABYTES << 20) + 1);
            if (bytes.length > MAX_MEGABYTES << 20) {
                throw new CommandException("saves.file.too_large", name, MAX_MEGABYTES);
            }
            return bytes;
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** A stream whose checksum, once all is read, tells whether the file has changed. */
    static CheckedInputStream open(Path path) throws IOException {
        return new CheckedInputStream(Files.newInputStream(path), new CRC32());
    }

    static long checksum(String name) throws CommandException {
        try (CheckedInputStream stream = open(locate(name))) {
            stream.transferTo(OutputStream.nullOutputStream());
            return stream.getChecksum().getValue();
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /** Replaces the file in one step, if there is one. Returns its new checksum. */
    public static long write(String name, byte[] bytes) throws CommandException {
        try {
            AtomicFile.write(locate(name), bytes);
        } catch (IOException e) {
            throw unwritable(name, e);
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return checksum.getValue();
    }

    /** Adds all of the bytes to the end of a file, or none. They outlive a kill, but are not flushed to the disk. */
    public static void append(String name, byte[] bytes) throws CommandException {
        try {
            AtomicFile.append(locate(name), false, out -> out.write(bytes));
        } catch (IOException e) {
            throw unwritable(name, e);
        }
    }

    static CommandException unreadable(String name, IOException e) {
        return new CommandException("saves.file.unreadable", name, cause(name, e, "no_such_file", "denied"));
    }

    static CommandException unwritable(String name, IOException e) throws CommandException {
        String denied = Files.isWritable(requireNonNull(locate(name).getParent())) ? "denied" : "folder_denied";
        CommandException failure =
                new CommandException("saves.file.unwritable", name, cause(name, e, "no_such_folder", denied));
        failure.initCause(e);
        return failure;
    }

    /** Whether a write failed because another program has the file open. */
    public static boolean isInUse(CommandException failure) {
        return failure.getCause() instanceof AtomicFile.InUseException;
    }

    private static CommandException cause(String name, IOException e, String ifMissing, String ifDenied) {
        if (e instanceof NoSuchFileException) {
            return new CommandException(
                    FileName.startsInUndecodableFolder(name) ? "saves.file.locale" : "saves.file." + ifMissing);
        }
        if (e instanceof AtomicFile.InUseException) {
            return new CommandException("saves.file.in_use");
        }
        if (e instanceof AccessDeniedException) {
            return new CommandException("saves.file." + ifDenied);
        }
        return new CommandException(
                "saves.file.system_says",
                String.valueOf(e instanceof FileSystemException detailed ? detailed.getReason() : e.getMessage()));
    }
}
