package tictactoe.lib.format.sgf;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the bracket that ends a value. Programs leave brackets in comments unescaped, so what follows counts too. */
final class ValueEnd {
    private static final String GAP = "[\\p{Cc}\\p{Z}\\p{Cf}]*+";
    private static final String MARKS = "[\\p{Cc}\\p{Z}\\p{Cf};()]*+";
    private static final Pattern MORE_SGF =
            Pattern.compile("(?![^\\[\\]]*+])(?:" + GAP + "\\)|" + MARKS + "\\w*+" + GAP + "\\[|[\\s;]*+\\))");

    /** What follows the {@code [1]} in {@code [1] and [2]} or {@code [1][2]}, and would pass for SGF. A label is SGF. */
    private static final Pattern MORE_TEXT = Pattern.compile("[a-z\\s]*+\\[(?![a-z]{2}:)");

    /**
     * A value that ends in the start of another property. In Big5, GBK and Shift_JIS, half of a character can be a
     * backslash or a bracket, so the wrong encoding hides the true end. So does stray text after it.
     */
    private static final Pattern RUN_ON = Pattern.compile(
            "(?:\\P{ASCII}(?:\\\\])?[\\s;()]*+[A-Z]++" + "|(?<!\\\\)][^\\[\\]]*;\\s*+[BW])\\s*+\\[[^\\[\\]]*+\\z");

    private static final Pattern HALF_CHARACTER = Pattern.compile("\\P{ASCII}(?:\\\\]|\\s*+\\)[\\s)]*+\\z)");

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
        boolean inBrackets = false;
        for (int at = start; at < text.length() && (isShort || !noneLeft); at++) {
            char character = text.charAt(at);
            if (character == ']' && !escaped && (isShort || sgfFollows(at + 1, inBrackets))) {
                return at;
            }
            inBrackets = character != ']' && (inBrackets || (character == '[' && !escaped));
            escaped = !escaped && character == '\\';
        }
        noneLeft = true;
        return -1;
    }

    private boolean sgfFollows(int from, boolean inBrackets) {
        return moreSgf.region(from, text.length()).lookingAt()
                && !(inBrackets
                        && MORE_TEXT.matcher(text).region(from, text.length()).lookingAt());
    }

    static boolean runsOn(String value) {
        return value.indexOf('[') >= 0 && RUN_ON.matcher(value).find();
    }

    /** Whether a value with no end may have lost it to the wrong encoding. */
    boolean isHidden(int start) {
        return HALF_CHARACTER.matcher(text).find(start);
    }
}
