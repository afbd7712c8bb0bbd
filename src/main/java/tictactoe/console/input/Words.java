package tictactoe.console.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.notation.TypedText;
import tictactoe.text.Language;

/** The words for commands, levels and answers. Both languages' words always work. */
public final class Words {
    private Words() {}

    /** The usual word for a command or a level. */
    public static String of(Enum<?> meaning, Language language) {
        return listed(meaning.name(), language).get(0);
    }

    /** Every word for a command or a level. */
    static List<String> all(Enum<?> meaning) {
        return all(meaning.name());
    }

    /** The one of these meanings that was typed. */
    public static <T extends Enum<T>> Optional<T> parse(T[] meanings, String typed) {
        return Stream.of(meanings).filter(meaning -> is(meaning.name(), typed)).findFirst();
    }

    public static boolean is(String meaning, String typed) {
        return all(meaning).contains(TypedText.fold(typed));
    }

    private static List<String> all(String meaning) {
        List<String> words = new ArrayList<>();
        for (Language language : Language.values()) {
            words.addAll(listed(meaning, language));
        }
        return words;
    }

    private static List<String> listed(String meaning, Language language) {
        return List.of(
                language.messages("words").get(meaning.toLowerCase(Locale.ROOT)).split(" ", -1));
    }
}
