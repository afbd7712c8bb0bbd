package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.jar.Window;

/** The player's record on the live board. */
class RecordOnBoardTest {
    private static final Path SAMPLE = Path.of("src/test/resources/records/version-1.txt");
    private static final String PROMPT = "Your move";

    @TempDir
    Path state;

    @Test
    void threatsThatStayOnFromAnEarlierGameCountAsHelp() {
        try (Window window = WindowRun.open(state, "--size", "15", "--seed", "42")) {
            window.await(PROMPT).type("threats\r").await("Threats stay on");
            window.type("size 15\r8 8\r8 9\r8 10\r8 11\r8 12\r").await("X wins");
            assertThat(window.type("record\r").await("1 random").text()).doesNotContain("Beat level");
        }
    }

    @Test
    void theRecordIsShownWhole() throws IOException {
        Files.copy(SAMPLE, state.resolve("record.txt"));
        try (Window window = WindowRun.open(state, "--rule", "renju")) {
            window.await(PROMPT).type("record\r").await("win in 3.").awaitShown(PROMPT);
            assertThat(window.text())
                    .containsSubsequence(
                            "Renju 15x15",
                            "Level        Won  Lost  Drew",
                            "6              2     5     0",
                            "Beat level 6 with no help",
                            "Tic-tac-toe 3x3");
        }
    }
}
