package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Under {@code LANG=C} the JVM garbles arguments that are not ASCII. On Linux their bytes can be read again. */
final class Utf8Arguments {
    private static final char GARBLED = '\uFFFD';

    private Utf8Arguments() {}

    static String[] of(String[] args) {
        if (String.join("", args).indexOf(GARBLED) < 0) {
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
}
