package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.jar.Jar;

class OpponentTest {
    private static final String BOT = Jar.QUICK_JAVA + " docs/Bot.java";

    @Test
    void theProgramAnswersAlsoAfterAnUndoAndStaysOutOfTheSave(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("game.sgf");
        Run run = Run.of("1 1 / undo / 2 2 / hint / review", "--opponent", BOT, "--move-time", 20_000, "--save", file);
        assertThat(run.out()).contains("the computer (Bot", "Hint").doesNotContain("cannot play");
        assertThat(run.moves()).hasSize(4);
        assertThat(Files.readString(file)).contains("B[bb]").doesNotContain("Bot");
    }

    @Test
    void aTwistEndsTheProgramAtOnceAndTheLevelPlays() {
        Run run = Run.of("gravity / 4", "--opponent", BOT);
        assertThat(run.out())
                .containsSubsequence("cannot play: the protocol for programs has no twists", "X plays 6 4", "O plays");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whenItFailsTheLevelGoesOn(boolean starts) {
        String command = starts ? Jar.QUICK_JAVA + " -version" : "no-such-program";
        Run run = Run.of("1 1", "--opponent", command, "--level", "hard");
        assertThat(run.out()).containsOnlyOnce("cannot play").contains("the computer (hard)");
        assertThat(run.moves()).containsExactly("X plays 1 1", "O plays 2 2");
    }

    @Test
    void ourOwnEngineEndsInTheMiddleOfABoard() {
        Run run = Run.of("START 15 / BOARD / 1,1,1\n", "engine");
        assertThat(run.status()).isZero();
        assertThat(run.out()).isEqualTo("OK\r\n");
    }
}
