package tictactoe.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Properties;

/**
 * What the game says, in one language. The bundles use {@code {0}} for arguments; ResourceBundle and MessageFormat
 * would do the same job, but they load the JDK's locale data, which slows start-up and groups a seed's digits.
 */
public final class Messages {
    private final Language language;
    private final Properties bundle;

    public Messages(Language language) {
        this.language = language;
        bundle = load(language);
    }

    Language language() {
        return language;
    }

    static Properties load(Language language) {
        String name = "messages_" + language.id() + ".properties";
        try (Reader reader = new InputStreamReader(requireNonNull(Messages.class.getResourceAsStream(name)), UTF_8)) {
            Properties bundle = new Properties();
            bundle.load(reader);
            return bundle;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Arguments may come from a player or a file, so they are made harmless here, for every message at once. */
    public String get(String key, Object... arguments) {
        String pattern = requireNonNull(bundle.getProperty(key), key);
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', done)) {
            text.append(pattern, done, open).append(harmless(arguments[pattern.charAt(open + 1) - '0'].toString()));
            done = open + "{0}".length();
        }
        return text.append(pattern, done, pattern.length()).toString();
    }

    /** The message whose key is a prefix and the name of a constant. */
    public String about(String prefix, Enum<?> constant, Object... arguments) {
        return get(prefix + "." + constant.name().toLowerCase(Locale.ROOT), arguments);
    }

    /** The text with nothing left that a terminal would obey or that would start a new line. */
    static String harmless(String text) {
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
