package tictactoe.core.text;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;

/**
 * A language that the game speaks. A message's key starts with the name of its bundle, as in {@code core.plays}. The core
 * and each feature have one in {@code tictactoe/messages}, which loads when it is first asked.
 */
public enum Language {
    EN(Locale.ROOT),
    ZH(Locale.CHINESE);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** Arguments may come from a player or a file, so every one of them goes through {@link Output#sanitize}. */
    public String text(String key, Object... arguments) {
        Object[] texts = new Object[arguments.length];
        for (int index = 0; index < texts.length; index++) {
            texts[index] = Output.sanitize(arguments[index].toString());
        }
        return MessageFormat.format(pattern(key), texts);
    }

    /** The message whose key is a prefix and the name of a constant. */
    public String about(String prefix, Enum<?> constant, Object... arguments) {
        return text(key(prefix, constant), arguments);
    }

    public static String key(String prefix, Enum<?> constant) {
        return prefix + "." + constant.name().toLowerCase(Locale.ROOT);
    }

    /** What a player may type for something, the usual word first. */
    public List<String> words(String key) {
        return List.of(pattern(key).split(" ", -1));
    }

    /** The usual one of the {@link #words}. */
    public String word(String key) {
        return words(key).get(0);
    }

    public boolean has(String key) {
        int dot = key.indexOf('.');
        return bundle(key.substring(0, dot)).containsKey(key.substring(dot + 1));
    }

    private String pattern(String key) {
        int dot = key.indexOf('.');
        return bundle(key.substring(0, dot)).getString(key.substring(dot + 1));
    }

    public ResourceBundle bundle(String name) {
        return ResourceBundle.getBundle("tictactoe.messages." + name, locale);
    }

    /** The JVM ignores a locale that is not installed, so the variables that name one are read as well. */
    public static Language ofLocale() {
        return Locale.getDefault().getLanguage().equals("zh")
                ? ZH
                : namedIn(System.getenv()).orElse(EN);
    }

    /** Empty if none of these environment variables names a locale. */
    public static Optional<Language> namedIn(Map<String, String> environment) {
        for (String variable : List.of("LC_ALL", "LC_MESSAGES", "LANG")) {
            String asked = environment.getOrDefault(variable, "");
            if (!asked.isEmpty()) {
                return Optional.of(asked.startsWith("zh") ? ZH : EN);
            }
        }
        return Optional.empty();
    }
}
