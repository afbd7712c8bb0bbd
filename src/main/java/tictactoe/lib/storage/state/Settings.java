package tictactoe.lib.storage.state;

import java.util.List;
import java.util.Optional;
import tictactoe.core.text.Language;

/**
 * What a terminal remembers from one run to the next.
 *
 * @param names of the first player and the second, or none
 */
public record Settings(Optional<Language> language, List<String> names, Optional<GameSetup> lastGame) {
    public static final Settings NONE = new Settings(Optional.empty(), List.of(), Optional.empty());

    public Settings withLanguage(Language chosen) {
        return new Settings(Optional.of(chosen), names, lastGame);
    }

    public Settings withNames(List<String> chosen) {
        return new Settings(language, List.copyOf(chosen), lastGame);
    }

    public Settings withLastGame(GameSetup played) {
        return new Settings(language, names, Optional.of(played));
    }
}
