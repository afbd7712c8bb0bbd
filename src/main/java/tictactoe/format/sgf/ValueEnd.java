package tictactoe.format.sgf;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the bracket that ends a value. Programs leave brackets in names and comments unescaped, and in GBK, Big5 and
 * Shift_JIS half of a character can look like a bracket or a backslash. So what follows a bracket counts too.
 */
final class ValueEnd {
    private static final String GAP = "[\\p{Cc}\\p{Z}\\p{Cf}]*+";
    private static final String MARKS = "[\\p{Cc}\\p{Z}\\p{Cf};()]*+";
    private static final Pattern MORE_SGF =
            Pattern.compile("(?![^\\[\\]]*+])(?:" + GAP + "\\)|" + MARKS + "\\w*+" + GAP + "\\[|[\\s;]*+\\))");
    private static final Pattern PLAIN_PROPERTY = Pattern.compile(MARKS + "(?:\\z|[A-Z]++\\[[^\\\\\\]]*+])");

    private final String text;
    private final boolean wide;
    private final Matcher moreSgf;
    private final Matcher plainProperty;
    /** Keeps a text with no fitting bracket from being searched again for each value. */
    private boolean noneLeft;

    /** In a {@code wide} text, which is UTF-16 read a byte at a time, any character may be half of one. */
    ValueEnd(String text, boolean wide) {
        this.wide = wide;
        this.text = text;
        this.moreSgf = MORE_SGF.matcher(text);
        this.plainProperty = PLAIN_PROPERTY.matcher(text);
    }

    /** Where the value that starts here ends, or -1 if the text ends first. A short value holds no bare bracket. */
    int from(int start, boolean isShort) {
        boolean ascii = !wide;
        boolean escaped = false;
        for (int at = start; at < text.length() && (isShort || !noneLeft); at++) {
            char character = text.charAt(at);
            if (character == ']'
                    && (escaped ? !ascii && follows(plainProperty, at) : isShort || follows(moreSgf, at))) {
                return at;
            }
            escaped = !escaped && character == '\\';
            ascii &= character <= '~';
        }
        noneLeft = true;
        return -1;
    }

    private boolean follows(Matcher matcher, int bracket) {
        return matcher.region(bracket + 1, text.length()).lookingAt();
    }
}
