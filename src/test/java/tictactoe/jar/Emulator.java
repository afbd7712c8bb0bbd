package tictactoe.jar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jline.terminal.Size;
import org.jline.utils.ScreenTerminal;

/** The screen of a {@link Window}. It remembers what it has shown, to tell a new text from one that was left standing. */
public final class Emulator {
    /** Before each move of the cursor, so that what is remembered does not depend on how the output was buffered. */
    private static final Pattern STEP = Pattern.compile("(?=[\r\n]|\033\\[[\\d;?]*+[^m])");

    private final ScreenTerminal screen;
    private final StringBuilder raw = new StringBuilder();
    /** Every text of the screen since {@link #markOld}. The last is the present one. */
    private final List<String> shown = new ArrayList<>();

    private long[] cells;
    private long changes;

    public Emulator(int columns, int rows) {
        screen = new ScreenTerminal(columns, rows);
        cells = new long[columns * rows];
        shown.add(read());
    }

    /** Gives the terminal's answer, if the output asked it something. */
    public synchronized String write(String output) {
        raw.append(output);
        for (String step : STEP.split(output)) {
            screen.write(step);
            String text = read();
            if (!text.equals(text())) {
                shown.add(text);
            }
        }
        signalChange();
        return screen.read();
    }

    /** The second cell of a wide character adds nothing, and nor do the spaces at the end of a line. */
    private String read() {
        screen.dump(cells, new int[2]);
        int columns = screen.getColumns();
        StringBuilder text = new StringBuilder();
        for (int start = 0; start < cells.length; start += columns) {
            int end = start + columns;
            while (end > start && ScreenTerminal.cellCodePoint(cells[end - 1]) <= ' ') {
                end--;
            }
            for (int cell = start; cell < end; cell++) {
                int character = ScreenTerminal.cellCodePoint(cells[cell]);
                if (character != 0) {
                    text.appendCodePoint(character);
                }
            }
            text.append('\n');
        }
        return text.substring(0, text.length() - 1);
    }

    synchronized void resize(int columns, int rows) {
        screen.setSize(Size.of(columns, rows));
        cells = new long[columns * rows];
        shown.add(read());
        markOld();
    }

    synchronized void markOld() {
        shown.subList(0, shown.size() - 1).clear();
    }

    /** Whether a text is in more places than it was at some moment since {@link #markOld}. Scrolling makes none new. */
    synchronized boolean showsNew(String text) {
        int now = count(text, text());
        return now > 0 && shown.stream().anyMatch(earlier -> count(text, earlier) < now);
    }

    private static int count(String part, String whole) {
        int count = 0;
        for (int at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
            count++;
        }
        return count;
    }

    synchronized String text() {
        return shown.get(shown.size() - 1);
    }

    synchronized String raw() {
        return raw.toString();
    }

    synchronized List<long[]> cells() {
        int columns = screen.getColumns();
        return IntStream.range(0, screen.getRows())
                .mapToObj(row -> Arrays.copyOfRange(cells, row * columns, (row + 1) * columns))
                .toList();
    }

    /** Has a waiting window look again, at the screen or at its program. */
    public synchronized void signalChange() {
        changes++;
        notifyAll();
    }

    synchronized long changes() {
        return changes;
    }

    /** Waits until {@link #changes} is past a number or the time is up, and gives its new value. */
    synchronized long awaitChange(long seen, long millis) {
        try {
            if (changes == seen) {
                wait(millis);
            }
            return changes;
        } catch (InterruptedException e) {
            throw new AssertionError("interrupted on\n" + text(), e);
        }
    }
}
