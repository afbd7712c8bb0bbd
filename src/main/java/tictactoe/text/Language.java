package tictactoe.text;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** A language that the game speaks. */
public enum Language {
    EN(Locale.ROOT),
    ZH(Locale.CHINESE);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** One of the bundles in this package's resources. Each feature has its own, which loads with it. */
    public Messages messages(String bundle) {
        return new Messages(ResourceBundle.getBundle("tictactoe.text." + bundle, locale));
    }

    /** The JVM ignores a locale that is not installed, so the variables that name one are read as well. */
    public static Language ofLocale() {
        String asked = "";
        for (String variable : List.of("LC_ALL", "LC_MESSAGES", "LANG")) {
            if (asked.isEmpty()) {
                asked = requireNonNullElse(System.getenv(variable), "");
            }
        }
        return asked.startsWith("zh") || Locale.getDefault().getLanguage().equals("zh") ? ZH : EN;
    }
}
