package tictactoe.console.memory;

import static org.assertj.core.api.Assertions.assertThat;

import org.jline.utils.AttributedString;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.engine.Level;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;
import tictactoe.storage.state.BoardKind;
import tictactoe.storage.state.Counts;
import tictactoe.storage.state.Results;
import tictactoe.storage.state.Trouble;
import tictactoe.text.Language;
import tictactoe.text.Messages;

class RecordReportTest {
    private static final int BESIDE_15X15 = 29;

    private static int width(String line) {
        return new AttributedString(line).columnLength();
    }

    @ParameterizedTest
    @EnumSource
    void everyLineFitsBesideAGomokuBoard(Language language) {
        Results results = new Results();
        for (Variant variant : Variant.values()) {
            BoardKind board = new BoardKind(Rules.of(15, 15), variant);
            for (Level level : Level.values()) {
                results.addGames(board, level.number(), new Counts(12_345, 100, 0));
                results.addBeaten(board, level.number());
            }
        }
        results.addPuzzles(12, 1000);
        assertThat(new RecordReport(language, true)
                        .lines(results, results.boards().get(0)))
                .hasSize(3 * 13 + 2)
                .allMatch(line -> width(line) <= BESIDE_15X15);
    }

    @ParameterizedTest
    @EnumSource
    void everyTroubleHasANoticeOfOneLineAndAnExplanation(Language language) {
        Messages messages = language.messages("memory");
        assertThat(Trouble.Kind.values()).allSatisfy(kind -> {
            assertThat(width(messages.about("notice", kind))).isLessThan(80);
            assertThat(messages.about("trouble", kind, "/a/file")).contains("/a/file");
        });
    }
}
