package tictactoe.gomocup;

import java.util.ArrayDeque;
import java.util.Deque;

/** The end of what a program wrote on standard error, short enough for one line of a report. */
final class StderrTail {
    private static final int LINES = 4;
    private static final int LINE_LENGTH = 120;

    private final Deque<String> lines = new ArrayDeque<>();
    private boolean inStackTrace;

    /** Of a stack trace only the first frame is kept, or the frames would push out the error that they belong to. */
    synchronized void add(String line) {
        boolean isFrame = line.startsWith("at ");
        if (!isFrame || !inStackTrace) {
            lines.addLast(shortened(line));
        }
        inStackTrace = isFrame;
        if (lines.size() > LINES) {
            lines.removeFirst();
        }
    }

    synchronized String text() {
        return String.join(" | ", lines);
    }

    static String shortened(String line) {
        return line.length() <= LINE_LENGTH ? line : line.substring(0, LINE_LENGTH) + "...";
    }
}
