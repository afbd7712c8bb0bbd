package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.loop.Style;
import tictactoe.core.text.Language;

class DrawTest {
    private static final String AGREED = "Draw. Both sides agreed.";

    @TempDir
    Path folder;

    @Test
    void twoAtOneKeyboardAgreeOrPlayOn() {
        assertThat(Run.of("2 2 / draw / n / 1 1 / 求和 / y / draw / undo / 3 3", "--players", 2)
                        .out())
                .containsSubsequence(
                        "O offers a draw. Does X accept?",
                        "O plays 1 1",
                        "X offers a draw. Does O accept?",
                        AGREED,
                        "draws 1",
                        "over",
                        "Took back the draw.",
                        "draws 0",
                        "X plays 3 3");
    }

    @Test
    void aGuestOffersOutOfTurnAndTheHostAnswers() {
        TerminalRun host = TerminalRun.words(folder, "--players", 2);
        TerminalRun guest = host.guest(Style.WORDS, Language.EN);
        guest.type("draw");
        assertThat(host.said()).contains("O offers a draw. Does X accept?");
        host.type("n / 2 2 / draw");
        guest.type("y");
        assertThat(host.said()).contains("X plays 2 2", AGREED);
        assertThat(guest.said()).contains("X offers a draw.", AGREED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"freestyle", "standard", "renju", "misere", "gravity", "vanishing", "ultimate"})
    void theComputerDeclinesWhileALineCanBeCompleted(String rule) {
        assertThat(Run.of("draw", "--rule", rule).out())
                .contains("The computer plays on.")
                .doesNotContain(AGREED);
    }

    @Test
    void theComputerAcceptsInADeadPositionAndTheRecordCountsIt() throws IOException {
        TerminalRun run = TerminalRun.words(folder, "--moves", "1,1 2,2 1,2 1,3 3,1 2,1 2,3 3,2");
        assertThat(run.answer("draw")).startsWith(AGREED);
        assertThat(Files.readString(folder.resolve("record.txt"))).contains("won 0 lost 0 drawn 1");
    }

    @Test
    void aSaveHoldsTheReasonAlsoAfterAPassAndInAVariation() throws IOException {
        Path file = folder.resolve("game.sgf");
        Run.of("h8 / h9 / h10 / pass / draw / y", "--players", 2, "--rule", "renju", "--save", file);
        assertThat(Files.readString(file)).contains("RE[0]", "TTV[4]", ";TTG[0 agreement]");
        assertThat(Run.of("undo / a1", "--load", file, "--save", file).out()).contains(AGREED);
        assertThat(Run.of("a2", "--load", file, "--save", file).out()).doesNotContain(AGREED);
        assertThat(Files.readString(file))
                .contains("TTV[4]", "(;TTG[0 agreement])")
                .doesNotContain("RE[");
        assertThat(folder.resolve("game-earlier.sgf")).doesNotExist();
    }

    @Test
    void theStudyBoardOffersNone() {
        assertThat(TerminalRun.live(folder, "--players", 2).type("2 2 / replay").answer("draw"))
                .containsExactly("A draw can be offered only in the game in play. Go back to it first.");
    }
}
