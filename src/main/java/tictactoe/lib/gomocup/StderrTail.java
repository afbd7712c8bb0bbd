package tictactoe.lib.gomocup;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The end of what a program wrote on standard error, short enough for one line of a report. */
final class StderrTail {
    private static final int LINES = 4;
    private static final int LINE_LENGTH = 120;

    /** As {@code javac} starts an error in any language, less the file's folder, which could fill the line. */
    private static final Pattern COMPILE_ERROR = Pattern.compile("(?<![^/\\\\])[^/\\\\:]++(?<=\\.java):\\d++: .*");

    private final Deque<String> lines = new ArrayDeque<>();
    private boolean inStackTrace;
    private @Nullable String compileError;

    /** Of a stack trace only the first frame is kept, or the frames would push out the error that they belong to. */
    synchronized void add(String line) {
        Matcher error = COMPILE_ERROR.matcher(line);
        if (compileError == null && error.find()) {
            compileError = shortened(error.group());
        }
        boolean isFrame = line.startsWith("at ");
        if (!isFrame || !inStackTrace) {
            lines.addLast(shortened(line));
        }
        inStackTrace = isFrame;
        if (lines.size() > LINES) {
            lines.removeFirst();
        }
    }

    /** A compiler's first error comes first, as the lines after it push out the one that says where it is. */
    synchronized String text() {
        return Stream.concat(
                        Stream.ofNullable(compileError),
                        lines.stream()
                                .filter(line -> !COMPILE_ERROR.matcher(line).find()))
                .collect(Collectors.joining(" | "));
    }

    static String shortened(String line) {
        return line.length() <= LINE_LENGTH ? line : line.substring(0, LINE_LENGTH) + "...";
    }
}
