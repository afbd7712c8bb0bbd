package tictactoe.core.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Matches what a player types against the words that a bundle lists under a key. Both languages' words always work. */
public final class Words {
    private Words() {}

    public static List<String> all(String key) {
        return Stream.of(Language.values())
                .flatMap(language -> language.words(key).stream())
                .toList();
    }

    public static boolean is(String key, String typed) {
        return all(key).contains(TypedText.normalize(typed));
    }

    /** The usual word for a constant, whose key is the prefix and its name. */
    public static String of(String prefix, Enum<?> meaning, Language language) {
        return language.word(Language.key(prefix, meaning));
    }

    /** The one of these constants that was typed. */
    public static <T extends Enum<T>> Optional<T> parse(String prefix, T[] meanings, String typed) {
        return Stream.of(meanings)
                .filter(meaning -> is(Language.key(prefix, meaning), typed))
                .findFirst();
    }

    /** The usual words for these constants that begin with {@code start}. */
    public static List<String> complete(String start, Language own, String prefix, Enum<?>[] meanings) {
        return complete(start, own, language -> Stream.of(meanings).map(meaning -> of(prefix, meaning, language)));
    }

    /** The words that begin with {@code start}. While that is empty, only the player's own language is offered. */
    public static List<String> complete(String start, Language own, Function<Language, Stream<String>> words) {
        return (start.isEmpty() ? Stream.of(own) : Stream.of(Language.values()))
                .flatMap(words)
                .filter(word -> word.startsWith(start.toLowerCase(Locale.ROOT)))
                .distinct()
                .toList();
    }
}
