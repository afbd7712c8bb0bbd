package tictactoe.lib.format.sgf;

/** SGF's escapes. Text keeps its line breaks, and any other control code becomes a space. */
public final class SgfText {
    private static final String ESCAPED = "\\[];{";

    private SgfText() {}

    /** What is left of a text once it has been written and read again. */
    public static String clean(String text) {
        char[] characters = text.replace("\r\n", "\n").replace('\r', '\n').toCharArray();
        for (int at = 0; at < characters.length; at++) {
            if (Character.isISOControl(characters[at]) && characters[at] != '\n') {
                characters[at] = ' ';
            }
        }
        return new String(characters);
    }

    /** Escapes more than SGF demands, so that a text is no structure to a forgiving reader either. */
    public static String escape(String text) {
        StringBuilder sgf = new StringBuilder(text.length());
        for (char character : clean(text).toCharArray()) {
            if (ESCAPED.indexOf(character) >= 0) {
                sgf.append('\\');
            }
            sgf.append(character);
        }
        return sgf.toString();
    }

    /**
     * A value of a property whose type we do not know, with the escapes that we would write. A bare colon may part two
     * halves of it, so each colon stays escaped or bare.
     */
    static String normalize(String value) {
        if (value.chars().noneMatch(character -> character == '\r' || ESCAPED.indexOf(character) >= 0)) {
            return value;
        }
        StringBuilder sgf = new StringBuilder(value.length());
        int start = 0;
        for (int at = value.indexOf('\\'); at >= 0; at = value.indexOf('\\', at + 2)) {
            if (value.startsWith(":", at + 1)) {
                sgf.append(escape(unescape(value.substring(start, at)))).append("\\:");
                start = at + 2;
            }
        }
        return sgf.append(escape(unescape(value.substring(start)))).toString();
    }

    /** A line break after a backslash only wraps the file's line. */
    public static String unescape(String value) {
        if (value.indexOf('\\') < 0 && value.indexOf('\r') < 0) {
            return value;
        }
        String lines = value.replace("\r\n", "\n").replace('\r', '\n');
        StringBuilder text = new StringBuilder(lines.length());
        boolean escaped = false;
        for (int index = 0; index < lines.length(); index++) {
            char character = lines.charAt(index);
            if (character != (escaped ? '\n' : '\\')) {
                text.append(character);
            }
            escaped = !escaped && character == '\\';
        }
        return text.toString();
    }
}
