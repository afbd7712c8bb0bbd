package tictactoe.format.sgf;

/** SGF's escapes. Text keeps its line breaks, and any other control code becomes a space. */
public final class SgfText {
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
    static void escape(String text, StringBuilder sgf) {
        for (char character : clean(text).toCharArray()) {
            if ("\\[];{".indexOf(character) >= 0) {
                sgf.append('\\');
            }
            sgf.append(character);
        }
    }

    /** A line break after a backslash only wraps the file's line. */
    static String unescape(String value) {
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
