package tictactoe.console;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;

/**
 * Turns mouse reports into places on the live board. A terminal reports a click by its place in the window, and the
 * board may be anywhere in that, so each click asks where the terminal's cursor is, and the answer completes it.
 */
final class Clicks {
    static final String ON = "\033[?1000h\033[?1006h";
    static final String OFF = "\033[?1006l\033[?1000l";

    /** Lines above the prompt, and columns from the left. */
    record Place(int linesUp, int column) {}

    private static final Pattern LEFT_PRESS = Pattern.compile("<0;(\\d{1,4});(\\d{1,4})M");
    private static final Pattern CURSOR_REPORT = Pattern.compile("(\\d{1,4});\\d{1,4}R");
    private static final String WHERE_IS_THE_CURSOR = "\033[6n";

    private final Screen screen;
    /** The clicks that wait for an answer, with the window's rows and columns counted from 1. */
    private final Deque<Cell> waiting = new ArrayDeque<>();

    Clicks(Screen screen) {
        this.screen = screen;
    }

    /** Takes an escape sequence without its first two characters. Null unless it completes a click. */
    @Nullable
    Place accept(String sequence) {
        Matcher press = LEFT_PRESS.matcher(sequence);
        if (press.matches()) {
            ask(Integer.parseInt(press.group(2)), Integer.parseInt(press.group(1)));
        } else if (sequence.startsWith("M ") && sequence.length() == 4) {
            // Older terminals send the button, the column and the row as one character each, 32 too high.
            ask(sequence.charAt(3) - ' ', sequence.charAt(2) - ' ');
        }
        Matcher report = CURSOR_REPORT.matcher(sequence);
        if (!report.matches() || waiting.isEmpty()) {
            return null;
        }
        Cell click = waiting.remove();
        return new Place(Integer.parseInt(report.group(1)) - click.row(), click.column() - 1);
    }

    private void ask(int row, int column) {
        waiting.add(new Cell(row, column));
        screen.send(WHERE_IS_THE_CURSOR);
    }
}
