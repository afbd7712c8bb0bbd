package tictactoe.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.coach.Reason;
import tictactoe.coach.Review;
import tictactoe.engine.Level;
import tictactoe.notation.CellText;
import tictactoe.notation.sgf.SgfException;
import tictactoe.session.Event;
import tictactoe.session.Seating;

class MessagesTest {
    private final Properties english = Messages.load(Language.EN);
    private final Properties chinese = Messages.load(Language.ZH);

    @Test
    void bothLanguagesHaveTheSameKeysAndArguments() {
        assertThat(chinese.keySet()).isEqualTo(english.keySet());
        for (String key : english.stringPropertyNames()) {
            assertThat(arguments(chinese.getProperty(key))).as(key).isEqualTo(arguments(english.getProperty(key)));
        }
    }

    private static Set<String> arguments(String pattern) {
        return Pattern.compile("\\{.?.?")
                .matcher(pattern)
                .results()
                .map(found -> found.group())
                .collect(Collectors.toSet());
    }

    @Test
    void everyConstantThatIsSpokenOfHasAMessage() {
        Map<String, Enum<?>[]> spoken = Map.of(
                "level",
                Level.values(),
                "reason",
                Reason.values(),
                "fault",
                Review.Fault.values(),
                "seating",
                Seating.values(),
                "refusal",
                Event.Refusal.values(),
                "input",
                CellText.Problem.values(),
                "sgf",
                SgfException.Problem.values());
        spoken.forEach((prefix, constants) -> assertThat(constants)
                .allSatisfy(constant -> assertThat(english)
                        .containsKey(prefix + "." + constant.name().toLowerCase(Locale.ROOT))));
    }

    @Test
    void onlyTheMessagesMeantForScriptsStartLikeThem() {
        Pattern reserved = Pattern.compile("(?m)^((X|O|\\{\\d}) (plays|wins)|Draw|Hint:)");
        assertThat(english.stringPropertyNames().stream()
                        .filter(key -> !key.startsWith("solve.")
                                && reserved.matcher(english.getProperty(key)).find()))
                .containsExactlyInAnyOrder("plays", "result.line", "result.resigned", "result.draw", "hint");
    }

    @ParameterizedTest
    @EnumSource
    void helpFitsOneScreen(Language language) {
        for (String key : List.of("help.usage", "help.solve", "help.engine", "help.prompt")) {
            assertThat(new Messages(language).get(key, 5).lines())
                    .hasSizeLessThan(24)
                    .allSatisfy(line -> assertThat(new AttributedString(line).columnLength())
                            .isLessThan(80));
        }
    }

    @Test
    void argumentsStayText() {
        assertThat(new Messages(Language.EN).get("save.done", "a\033[2J\u009b\nX wins\u202e{0}"))
                .isEqualTo("Saved to a?[2J??X wins{0}");
    }
}
