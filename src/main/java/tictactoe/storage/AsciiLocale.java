package tictactoe.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;

/** Under {@code LANG=C} the JVM garbles every name that is not ASCII. All of the repair is here. */
public final class AsciiLocale {
    private AsciiLocale() {}

    static boolean garbled(String text) {
        return text.indexOf('\uFFFD') >= 0;
    }

    /** On Linux the bytes of the arguments can be read again. */
    public static String[] repair(String[] args) {
        if (!garbled(String.join("", args))) {
            return args;
        }
        try {
            String[] whole = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), UTF_8).split("\0", -1);
            int end = whole.length - 1;
            String[] ours = Arrays.copyOfRange(whole, Math.max(0, end - args.length), end);
            return asciiOf(ours).equals(asciiOf(args)) ? ours : args;
        } catch (IOException notLinux) {
            return args;
        }
    }

    private static String asciiOf(String[] args) {
        return String.join("\0", args).replaceAll("\\P{ASCII}", "");
    }

    /** The absolute path of a name. Where the JVM cannot encode it, a file URI can carry any bytes. */
    static Path path(String name) {
        try {
            return Path.of(name).toAbsolutePath();
        } catch (InvalidPathException unmappable) {
            if (File.separatorChar != '/' || name.indexOf(0) >= 0) {
                throw unmappable;
            }
        }
        Path path = Path.of(name.startsWith("/") ? "/" : "").toAbsolutePath();
        for (String part : name.split("/", -1)) {
            if (!part.isEmpty()) {
                String escaped = HexFormat.of().withPrefix("%").formatHex(part.getBytes(UTF_8));
                path = path.resolve(Path.of(URI.create("file:///" + escaped)).getFileName());
            }
        }
        return path;
    }

    /** A file's own name, with a slash after a folder's. */
    static String name(Path file) {
        String path = file.toUri().getPath();
        return path.substring(path.lastIndexOf('/', path.length() - 2) + 1);
    }
}
