package tictactoe.lib.gomocup;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** How the Gomocup protocol writes cells, sizes and rules, in both directions. */
final class Protocol {
    static final int USUAL_WIN_LENGTH = 5;

    /** Not in the protocol, which knows five in a row alone and lets a program ignore a key that it does not know. */
    static final String WIN_LENGTH_KEY = "win_length";

    private static final String SWAP = "SWAP";
    private static final Pattern PAIR = Pattern.compile("(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})");

    private Protocol() {}

    /** {@code x,y}: the column and then the row, both from 0. */
    static String point(Cell cell) {
        return (cell.column() - 1) + "," + (cell.row() - 1);
    }

    static Optional<Cell> cell(String point) {
        Matcher numbers = PAIR.matcher(point);
        return numbers.matches()
                ? Optional.of(new Cell(Integer.parseInt(numbers.group(2)) + 1, Integer.parseInt(numbers.group(1)) + 1))
                : Optional.empty();
    }

    /** An answer to {@code SWAP2BOARD}: the stones to add, or {@code SWAP} for none. */
    static String swap2Answer(List<Cell> stones) {
        return stones.isEmpty() ? SWAP : stones.stream().map(Protocol::point).collect(Collectors.joining(" "));
    }

    /** Reads a {@link #swap2Answer}. Empty if the line is none. */
    static Optional<List<Cell>> swap2Stones(String line) {
        List<Cell> stones = PAIR.matcher(line)
                .results()
                .flatMap(point -> cell(point.group()).stream())
                .toList();
        boolean onlyPoints =
                !stones.isEmpty() && PAIR.matcher(line).replaceAll("").isBlank();
        return onlyPoints || line.equalsIgnoreCase(SWAP) ? Optional.of(stones) : Optional.empty();
    }

    /** The board that {@code WIDTH,HEIGHT} names. The form is the command's usage, for an error. */
    static Rules size(String sides, String form) throws ProtocolException {
        Matcher numbers = PAIR.matcher(sides);
        if (!numbers.matches()) {
            throw new ProtocolException("expected " + form);
        }
        int columns = Integer.parseInt(numbers.group(1));
        int rows = Integer.parseInt(numbers.group(2));
        if (!Rules.isSide(rows) || !Rules.isSide(columns)) {
            throw new ProtocolException(
                    "unsupported size: each side must be " + Rules.MIN_SIDE + " to " + Rules.MAX_SIDE);
        }
        return Rules.of(rows, columns);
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
