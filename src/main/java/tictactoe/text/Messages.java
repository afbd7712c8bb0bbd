package tictactoe.text;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** What the game says on one subject, in one language. */
public record Messages(ResourceBundle bundle) {

    /** Arguments may come from a player or a file, so every one of them goes through {@link #harmless}. */
    public String get(String key, Object... arguments) {
        Object[] texts = new Object[arguments.length];
        for (int index = 0; index < texts.length; index++) {
            texts[index] = harmless(arguments[index].toString());
        }
        return MessageFormat.format(bundle.getString(key), texts);
    }

    /** The message whose key is a prefix and the name of a constant. */
    public String about(String prefix, Enum<?> constant, Object... arguments) {
        return get(prefix + "." + constant.name().toLowerCase(Locale.ROOT), arguments);
    }

    /** The text without control codes, line breaks or invisible formatting, so that it is safe to print. */
    public static String harmless(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int character = text.codePointAt(at);
            at += Character.charCount(character);
            switch (Character.getType(character)) {
                case Character.CONTROL, Character.SURROGATE -> safe.append(character == '\t' ? ' ' : '?');
                case Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> safe.append(' ');
                case Character.FORMAT -> {}
                default -> safe.appendCodePoint(character);
            }
        }
        return safe.toString();
    }
}
