package tictactoe.core.text;

import static java.text.Normalizer.Form.NFKC;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/** Normalises the many ways in which keyboards and input methods write the same thing. */
public final class TypedText {
    private static final List<String> QUOTES = List.of("\"\"", "''", "“”", "‘’", "「」");

    private TypedText() {}

    /**
     * The text in lower case, with ASCII for every digit, space, dash and full-width form, and without invisible
     * characters or outer spaces.
     */
    public static String normalize(String text) {
        String compatible = isAscii(text) ? text : compatible(text);
        StringBuilder folded = new StringBuilder(compatible.length());
        for (int at = 0; at < compatible.length(); ) {
            int character = compatible.codePointAt(at);
            at += Character.charCount(character);
            if (isSpace(character)) {
                folded.append(' ');
            } else if (Character.isDigit(character)) {
                folded.append(Character.digit(character, 10));
            } else if (character == '−' || Character.getType(character) == Character.DASH_PUNCTUATION) {
                folded.append('-');
            } else if (!isInvisible(character)) {
                folded.appendCodePoint(character);
            }
        }
        return folded.toString().strip().toLowerCase(Locale.ROOT);
    }

    /** The text without the spaces and invisible characters around it, and otherwise as typed. */
    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** The text without one pair of quotes around it. */
    public static String unquote(String typed) {
        boolean quoted =
                typed.length() >= 2 && QUOTES.contains("" + typed.charAt(0) + typed.charAt(typed.length() - 1));
        return quoted ? typed.substring(1, typed.length() - 1) : typed;
    }

    public static boolean isSpace(int character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character) || character == 0x85;
    }

    /** Byte-order marks, zero-width spaces, direction marks and the like. */
    public static boolean isInvisible(int character) {
        return Character.getType(character) == Character.FORMAT;
    }

    /** A character at a time, because sorting a long run of accents takes quadratic time. */
    private static String compatible(String text) {
        StringBuilder result = new StringBuilder(text.length());
        text.codePoints().forEach(each -> result.append(Normalizer.normalize(Character.toString(each), NFKC)));
        return result.toString();
    }

    private static boolean isBlank(int character) {
        return isSpace(character) || isInvisible(character);
    }

    /** Spares the usual line the cost of loading Unicode's tables. */
    private static boolean isAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) > 0x7f) {
                return false;
            }
        }
        return true;
    }
}
