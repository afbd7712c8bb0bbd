package tictactoe.console;

import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A language that the game speaks. */
public enum Language {
    EN,
    ZH;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The JVM ignores a locale that is not installed, so the variables that name one are read as well. */
    public static Language ofLocale() {
        String asked = "";
        for (String variable : List.of("LC_ALL", "LC_MESSAGES", "LANG")) {
            if (asked.isEmpty()) {
                asked = Objects.requireNonNullElse(System.getenv(variable), "");
            }
        }
        return asked.startsWith("zh") || Locale.getDefault().getLanguage().equals("zh") ? ZH : EN;
    }
}
