package tictactoe.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tictactoe.engine.Level;
import tictactoe.format.TypedText;
import tictactoe.rules.Rule;
import tictactoe.text.Language;
import tictactoe.ui.Input;

/** The words for levels, rules and answers, from the {@code words} bundles. Both languages' words always work. */
public final class Words {
    private Words() {}

    /** The usual word. */
    public static String of(Enum<?> meaning, Language language) {
        return listed(meaning, language).get(0);
    }

    /** The one of these meanings that was typed. */
    public static <T extends Enum<T>> Optional<T> parse(T[] meanings, String typed) {
        String word = TypedText.fold(typed);
        return Stream.of(meanings)
                .filter(meaning -> Stream.of(Language.values())
                        .anyMatch(language -> listed(meaning, language).contains(word)))
                .findFirst();
    }

    public static String ofRule(Rule rule, Language language) {
        return listed(rule.id(), language).get(0);
    }

    public static Optional<Rule> rule(String typed) {
        return Rule.all().stream().filter(rule -> is(rule.id(), typed)).findFirst();
    }

    public static Stream<String> rules(Language language) {
        return Rule.all().stream().map(rule -> ofRule(rule, language));
    }

    public static boolean is(String meaning, String typed) {
        String word = TypedText.fold(typed);
        return Stream.of(Language.values())
                .anyMatch(language -> listed(meaning, language).contains(word));
    }

    /** Enter, or a word for yes. */
    public static boolean isYes(Input input) {
        return input == Input.Key.ENTER || (input instanceof Input.Line line && is("yes", line.text()));
    }

    /** The usual words for these meanings that begin with {@code start}. */
    public static List<String> complete(String start, Language own, Enum<?>[] meanings) {
        return complete(start, own, language -> Stream.of(meanings).map(meaning -> of(meaning, language)));
    }

    /** The words that begin with {@code start}. While that is empty, only the player's own language is offered. */
    public static List<String> complete(String start, Language own, Function<Language, Stream<String>> words) {
        return (start.isEmpty() ? Stream.of(own) : Stream.of(Language.values()))
                .flatMap(words)
                .filter(word -> word.startsWith(start.toLowerCase(Locale.ROOT)))
                .distinct()
                .toList();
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
        return List.of(language.messages("words")
                .bundle()
                .getString(meaning.toLowerCase(Locale.ROOT))
                .split(" ", -1));
    }
}
