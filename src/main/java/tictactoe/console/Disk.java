package tictactoe.console;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads and writes whole files, and puts what goes wrong into a player's words. */
final class Disk {
    private static final int MAX_MEGABYTES = 4;
    private static final int MAX_BYTES = MAX_MEGABYTES << 20;

    private final Messages messages;

    Disk(Messages messages) {
        this.messages = messages;
    }

    /** The one path of a file, whichever name or link leads to it. The file need not exist yet. */
    Path locate(String name) throws Failure {
        try {
            Path path = FileName.toPath(name);
            if (Files.isDirectory(path) || name.endsWith("/")) {
                throw new Failure(messages.get("file.folder", name));
            }
            if (!Files.exists(path)) {
                Path folder = path.getParent();
                return folder != null && Files.isDirectory(folder)
                        ? folder.toRealPath().resolve(path.getFileName())
                        : path;
            }
            if (!Files.isRegularFile(path)) {
                throw new Failure(messages.get("file.special", name));
            }
            return path.toRealPath();
        } catch (InvalidPathException | IOException e) {
            throw new Failure(messages.get("file.bad_name", name));
        }
    }

    byte[] read(String name, Path path) throws Failure {
        try (InputStream stream = Files.newInputStream(path)) {
            byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new Failure(messages.get("file.too_large", name, MAX_MEGABYTES));
            }
            return bytes;
        } catch (IOException e) {
            throw new Failure(messages.get("file.unreadable", name, cause(e, "file.no_such_file")));
        }
    }

    void write(String name, Path path, byte[] bytes) throws Failure {
        try {
            AtomicFile.write(path, bytes);
        } catch (IOException e) {
            throw new Failure(messages.get("file.unwritable", name, cause(e, "file.no_such_folder")));
        }
    }

    private String cause(IOException e, String ifMissing) {
        if (e instanceof NoSuchFileException) {
            return messages.get(ifMissing);
        }
        if (e instanceof AccessDeniedException) {
            return messages.get("file.denied");
        }
        return messages.get(
                "file.system_says",
                String.valueOf(e instanceof FileSystemException detailed ? detailed.getReason() : e.getMessage()));
    }
}
