package tictactoe.console.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tictactoe.engine.Level;
import tictactoe.format.TypedText;
import tictactoe.text.Language;

/** The words for commands, levels and answers. Both languages' words always work. */
public final class Words {
    private static final Map<Enum<?>, List<String>> KNOWN = new ConcurrentHashMap<>();

    private Words() {}

    /** The usual word for a command or a level. */
    public static String of(Enum<?> meaning, Language language) {
        return listed(meaning, language).get(0);
    }

    /** Every word for a command or a level. */
    static List<String> all(Enum<?> meaning) {
        return KNOWN.computeIfAbsent(meaning, Words::inEveryLanguage);
    }

    private static List<String> inEveryLanguage(Enum<?> meaning) {
        List<String> words = new ArrayList<>();
        for (Language language : Language.values()) {
            words.addAll(listed(meaning, language));
        }
        return words;
    }

    /** The one of these meanings that was typed. */
    public static <T extends Enum<T>> Optional<T> parse(T[] meanings, String typed) {
        String word = TypedText.fold(typed);
        return Stream.of(meanings)
                .filter(meaning -> all(meaning).contains(word))
                .findFirst();
    }

    public static boolean is(String meaning, String typed) {
        String word = TypedText.fold(typed);
        return Stream.of(Language.values())
                .anyMatch(language -> listed(meaning, language).contains(word));
    }

    /** A level goes by its name, if it has one, and by its number. */
    private static List<String> listed(Enum<?> meaning, Language language) {
        if (!(meaning instanceof Level level)) {
            return listed(meaning.name(), language);
        }
        List<String> words = new ArrayList<>(level.hasName() ? listed(level.name(), language) : List.of());
        words.add(String.valueOf(level.number()));
        return words;
    }

    private static List<String> listed(String meaning, Language language) {
        return List.of(
                language.messages("words").get(meaning.toLowerCase(Locale.ROOT)).split(" ", -1));
    }
}
