package tictactoe.gomocup;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.rules.Rules;

/** The ways in which a manager names the size of its board. */
final class Sizes {
    private static final Pattern ONE_SIDE = Pattern.compile("-?\\d{1,9}");
    private static final Pattern WITH_SPACE = Pattern.compile("(-?\\d{1,9})\\s+(-?\\d{1,9})");
    private static final Pattern WITH_COMMA = Pattern.compile("(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})");

    private Sizes() {}

    static boolean isYixinBoards(String size) {
        return WITH_SPACE.matcher(size).matches();
    }

    /** Yixin-Board sends its width and height, but its points as row and column: to us, its board lies on its side. */
    static Rules ofStart(String size) throws ProtocolException {
        Matcher sides = WITH_SPACE.matcher(size);
        if (sides.matches()) {
            return of(sides.group(1), sides.group(2));
        }
        if (!ONE_SIDE.matcher(size).matches()) {
            throw new ProtocolException("expected START SIZE");
        }
        return of(size, size);
    }

    static Rules ofRectStart(String size) throws ProtocolException {
        Matcher sides = WITH_COMMA.matcher(size);
        if (!sides.matches()) {
            throw new ProtocolException("expected RECTSTART WIDTH,HEIGHT");
        }
        return of(sides.group(2), sides.group(1));
    }

    private static Rules of(String rowText, String columnText) throws ProtocolException {
        int rows = Integer.parseInt(rowText);
        int columns = Integer.parseInt(columnText);
        if (!Rules.isSide(rows) || !Rules.isSide(columns)) {
            throw new ProtocolException(
                    "unsupported size: each side must be " + Rules.MIN_SIDE + " to " + Rules.MAX_SIDE);
        }
        return Rules.of(rows, columns);
    }
}
