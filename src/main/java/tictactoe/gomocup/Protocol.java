package tictactoe.gomocup;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.rules.Cell;
import tictactoe.rules.Variant;

/** How the protocol spells things, in both directions. */
final class Protocol {
    static final int USUAL_WIN_LENGTH = 5;

    /** Not in the protocol, which knows five in a row alone and lets a program ignore a key that it does not know. */
    static final String WIN_LENGTH_KEY = "win_length";

    private static final Pattern POINT = Pattern.compile("(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})");

    private Protocol() {}

    /** {@code x,y}: the column and then the row, both from 0. */
    static String point(Cell cell) {
        return (cell.column() - 1) + "," + (cell.row() - 1);
    }

    static Optional<Cell> cell(String point) {
        Matcher numbers = POINT.matcher(point);
        return numbers.matches()
                ? Optional.of(new Cell(Integer.parseInt(numbers.group(2)) + 1, Integer.parseInt(numbers.group(1)) + 1))
                : Optional.empty();
    }

    /** The value of {@code INFO rule}. */
    static int ruleCode(Variant variant) {
        return switch (variant) {
            case FREESTYLE -> 0;
            case STANDARD -> 1;
            case RENJU -> 4;
        };
    }

    /** A line that a program may write at any time, and that answers nothing. */
    static boolean isRemark(String line) {
        return starts(line, "MESSAGE") || starts(line, "DEBUG");
    }

    static boolean starts(String line, String word) {
        return line.regionMatches(true, 0, word, 0, word.length());
    }
}
