package tictactoe.format.sgf;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the bracket that ends a value. Programs leave brackets in comments unescaped, so what follows counts too. */
final class ValueEnd {
    private static final String GAP = "[\\p{Cc}\\p{Z}\\p{Cf}]*+";
    private static final String MARKS = "[\\p{Cc}\\p{Z}\\p{Cf};()]*+";
    private static final Pattern MORE_SGF =
            Pattern.compile("(?![^\\[\\]]*+])(?:" + GAP + "\\)|" + MARKS + "\\w*+" + GAP + "\\[|[\\s;]*+\\))");

    private final String text;
    private final Matcher moreSgf;
    /** Keeps a text with no fitting bracket from being searched again for each value. */
    private boolean noneLeft;

    ValueEnd(String text) {
        this.text = text;
        this.moreSgf = MORE_SGF.matcher(text);
    }

    /** Where the value that starts here ends, or -1 if the text ends first. A short value holds no bare bracket. */
    int from(int start, boolean isShort) {
        boolean escaped = false;
        for (int at = start; at < text.length() && (isShort || !noneLeft); at++) {
            char character = text.charAt(at);
            if (character == ']'
                    && !escaped
                    && (isShort || moreSgf.region(at + 1, text.length()).lookingAt())) {
                return at;
            }
            escaped = !escaped && character == '\\';
        }
        noneLeft = true;
        return -1;
    }
}
