package tictactoe.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/** File names as people type them. */
final class FileName {
    private static final List<String> QUOTES = List.of("\"\"", "''", "“”", "‘’", "「」");

    private FileName() {}

    static String unquote(String typed) {
        boolean quoted =
                typed.length() >= 2 && QUOTES.contains("" + typed.charAt(0) + typed.charAt(typed.length() - 1));
        return quoted ? typed.substring(1, typed.length() - 1) : typed;
    }

    /**
     * The absolute path that a name stands for, with {@code ~} as the home folder.
     *
     * @throws InvalidPathException if no file can have that name
     */
    static Path toPath(String name) {
        boolean inHome = name.equals("~") || name.startsWith("~/") || name.startsWith("~" + File.separator);
        String expanded = inHome
                ? Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")) + name.substring(1)
                : name;
        try {
            return Path.of(expanded).toAbsolutePath();
        } catch (InvalidPathException unmappable) {
            if (File.separatorChar != '/' || expanded.indexOf(0) >= 0) {
                throw unmappable;
            }
            return fromUtf8(expanded);
        }
    }

    /** A file's own name. It goes through a URI for the reason that {@link #fromUtf8} gives. */
    static String nameOf(Path file) {
        String path = file.toUri().getPath();
        int end = path.endsWith("/") ? path.length() - 1 : path.length();
        return path.substring(path.lastIndexOf('/', end - 1) + 1, end);
    }

    /** Under {@code LANG=C} the JVM cannot encode a Chinese name, but a file URI can carry any bytes. */
    private static Path fromUtf8(String name) {
        Path path = Path.of(name.startsWith("/") ? "/" : "").toAbsolutePath();
        for (String part : name.split("/", -1)) {
            if (!part.isEmpty()) {
                String escaped = HexFormat.of().withPrefix("%").formatHex(part.getBytes(UTF_8));
                path = path.resolve(Path.of(URI.create("file:///" + escaped)).getFileName());
            }
        }
        return path;
    }
}
