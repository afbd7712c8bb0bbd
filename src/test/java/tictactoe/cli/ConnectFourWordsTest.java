package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.loop.Style;
import tictactoe.core.text.Language;

/** Gravity under the name, and with the moves, that its players know. */
class ConnectFourWordsTest {
    @TempDir
    Path state;

    @ParameterizedTest
    @ValueSource(strings = {"connect4", "connect-four", "Connect  Four", "connect 4", "四子棋"})
    void eachOfItsNamesStartsIt(String name) {
        for (Run run :
                new Run[] {Run.of(name + " / 5"), Run.of("rule " + name + " / 5"), Run.of(name + " / 5", "--rule", name)
                }) {
            assertThat(run.out()).contains("6x7 gravity", "X plays 6 5").doesNotContain("not a");
        }
    }

    @Test
    void theLiveBoardNamesColumns() {
        TerminalRun run = TerminalRun.live(state, "--rule", "gravity", "--players", 2);
        assertThat(run.answer("5")).contains("X plays column 5");
        assertThat(run.answer("undo")).contains("Took back X column 5.");
        assertThat(run.type("121212 / hint").said()).contains("Hint: column 1 ");
        assertThat(run.type("threats").said()).contains("would win on 3 2");
        assertThat(run.status()).isZero();
    }

    @Test
    void theNextDiscIsOnlyForWhoeverIsToMove() {
        TerminalRun host = TerminalRun.live(state, "--rule", "gravity", "--players", 2);
        TerminalRun guest = host.guest(Style.LIVE, Language.EN);
        assertThat(host.type("4").screen().othersTurn()).isTrue();
        assertThat(guest.screen().othersTurn()).isFalse();
        assertThat(host.status()).isZero();
    }

    @Test
    void onlyTheUsualBoardIsCalledConnectFour() {
        TerminalRun run = TerminalRun.live(state, "--rule", "gravity");
        assertThat(run.screen().panel().title()).startsWith("Connect Four\n");
        assertThat(run.type("size 5").screen().panel().title()).startsWith("Gravity 5x5\n");
        assertThat(run.status()).isZero();
    }
}
