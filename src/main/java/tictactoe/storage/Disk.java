package tictactoe.storage;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import tictactoe.format.file.GameFile;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/** Reads and writes whole files by the names that a player gave, and puts what goes wrong into a player's words. */
public final class Disk {
    private static final int MAX_BYTES = GameFile.MAX_MEGABYTES << 20;

    private final Messages messages;

    public Disk(Language language) {
        this.messages = language.messages("disk");
    }

    /** The one path of a file, whichever name or link leads to it. The file need not exist yet. */
    public Path locate(String name) throws Failure {
        try {
            Path path = FileName.toPath(name);
            if (Files.isDirectory(path) || name.endsWith("/") || name.endsWith(File.separator)) {
                throw new Failure(messages.get("file.folder", name));
            }
            if (Files.isRegularFile(path)) {
                return path.toRealPath();
            }
            if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                throw new Failure(messages.get(Files.exists(path) ? "file.special" : "file.dangling", name));
            }
            Path folder = requireNonNull(path.getParent());
            return Files.isDirectory(folder) ? folder.toRealPath().resolve(path.getFileName()) : path;
        } catch (InvalidPathException | IOException e) {
            throw new Failure(messages.get("file.bad_name", name));
        }
    }

    public byte[] read(String name) throws Failure {
        try (InputStream stream = Files.newInputStream(locate(name))) {
            byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new Failure(
                        messages.get("file.too_large", name, GameFile.USUAL_MAX_MEGABYTES, GameFile.MAX_MEGABYTES));
            }
            return bytes;
        } catch (IOException e) {
            throw new Failure(messages.get("file.unreadable", name, cause(name, e, "no_such_file", "denied")));
        }
    }

    /** Replaces the file in one step, if there is one. */
    public void write(String name, byte[] bytes) throws Failure {
        Path path = locate(name);
        try {
            AtomicFile.write(path, bytes);
        } catch (IOException e) {
            String denied = Files.isWritable(requireNonNull(path.getParent())) ? "denied" : "folder_denied";
            throw new Failure(messages.get("file.unwritable", name, cause(name, e, "no_such_folder", denied)));
        }
    }

    private String cause(String name, IOException e, String ifMissing, String ifDenied) {
        if (e instanceof NoSuchFileException) {
            return messages.get("file." + (FileName.isLostToTheLocale(name) ? "locale" : ifMissing));
        }
        if (e instanceof AccessDeniedException) {
            return messages.get("file." + ifDenied);
        }
        return messages.get(
                "file.system_says",
                String.valueOf(e instanceof FileSystemException detailed ? detailed.getReason() : e.getMessage()));
    }
}
