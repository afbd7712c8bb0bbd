package tictactoe.lib.storage;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tictactoe.core.text.Output;

/** File names as people type them. */
public final class FileName {

    private static final int MAX_COMPLETIONS = 1000;

    private FileName() {}

    /**
     * The absolute path that a name stands for, with {@code ~} as the home folder.
     *
     * @throws InvalidPathException if no file can have that name
     */
    static Path toPath(String name) {
        return Path.of(isInHome(name) ? home() + name.substring(1) : name).toAbsolutePath();
    }

    /** False too for what cannot be the name of a file, as anything with a quote in it on Windows. */
    public static boolean exists(String name) {
        try {
            return Files.exists(toPath(name));
        } catch (InvalidPathException impossible) {
            return false;
        }
    }

    /** Whether the name starts from a folder whose own name the locale cannot decode. */
    static boolean startsInUndecodableFolder(String name) {
        return !name.startsWith("/") && isUndecodable(isInHome(name) ? home() : System.getProperty("user.dir"));
    }

    private static boolean isUndecodable(String name) {
        return name.indexOf('\uFFFD') >= 0;
    }

    private static boolean isInHome(String name) {
        return name.equals("~") || name.startsWith("~/") || name.startsWith("~" + File.separator);
    }

    private static String home() {
        return requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    }

    /** The files and folders that a half-typed name may lead to, each as it would be typed. */
    public static List<String> completions(String typed) {
        String quote = typed.startsWith("\"") || typed.startsWith("'") ? typed.substring(0, 1) : "";
        int folderEnd = Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(File.separatorChar)) + 1;
        String folder = typed.substring(0, Math.max(quote.length(), folderEnd));
        String start = typed.substring(folder.length());
        try (Stream<Path> files = Files.list(toPath(folder.substring(quote.length())))) {
            return files.map(file -> file.getFileName() + (Files.isDirectory(file) ? "/" : ""))
                    .filter(name -> name.startsWith(start) && !(start.isEmpty() && name.startsWith(".")))
                    .filter(name -> name.equals(Output.sanitize(name)) && !isUndecodable(name))
                    .limit(MAX_COMPLETIONS)
                    .map(name -> folder + name + (name.endsWith("/") ? "" : quote))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException | InvalidPathException unreadable) {
            return List.of();
        }
    }
}
