package tictactoe.features.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.jline.utils.AttributedString;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.core.game.Score;
import tictactoe.core.text.Language;
import tictactoe.features.live.screen.SampleScreens;
import tictactoe.lib.engine.Level;
import tictactoe.lib.storage.state.BoardKind;
import tictactoe.lib.storage.state.Ladder;
import tictactoe.lib.storage.state.Statistics;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class RecordReportTest {
    private static final int BESIDE_15X15 = 29;

    private static int width(String line) {
        return new AttributedString(line).columnLength();
    }

    @ParameterizedTest
    @EnumSource
    void everyLineFitsBesideAGomokuBoard(Language language) {
        Statistics results = new Statistics();
        for (Variant variant : Variant.values()) {
            BoardKind board = new BoardKind(Rules.of(15, 15), variant.id());
            for (Level level : Level.values()) {
                results.addGames(board, level.number(), new Score(12_345, 100, 0));
                results.addBeaten(board, level.number());
            }
            results.addHeld(board, 10);
            results.setLadder(board, new Ladder(6, 5));
        }
        results.puzzles().addWins(12, 1000);
        results.puzzles().addDaily(LocalDate.EPOCH);
        assertThat(new RecordReport(language, SampleScreens.PRESENTERS, true)
                        .lines(results, results.boards().get(0), LocalDate.EPOCH))
                .hasSize(3 * 15 + 1 + 3)
                .allMatch(line -> width(line) <= BESIDE_15X15);
    }
}
