package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.jar.Window;

/** The coach on the live board, in a window of 80x24. */
class CoachOnBoardTest {
    private static final String DOWN = "\033OB";
    private static final String RIGHT = "\033[C";
    private static final String PROMPT = "(row column):";

    @TempDir
    Path folder;

    private Window window;

    private Window start(int size, String moves) {
        window = WindowRun.withoutColour(folder, "--players", 2, "--size", size, "--moves", moves);
        return window.await("Player 1");
    }

    @AfterEach
    void close() {
        window.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 19})
    void aLongLineIsSteppedThroughOnTheWholeBoard(int size) {
        start(size, "8,8 8,9 9,9 1,1 1,15 15,1").type("hint\r").await("Hint: ").await("type why");
        window.awaitRows(size);
        window.type("why\r").await("Step 1 of").type(RIGHT).await("Step 2 of").await(" o2");
        window.await("no third mark", () -> !window.text().contains("x3"));

        window.type("review\r").await("Mistake:").await("X's chances: ");
        window.awaitRows(size);

        window.type("analyse\r").await("Best: ");
        window.awaitRows(size);
    }

    @Test
    void aMoveTypedOverAFindingGoesOnFromBeforeIt() {
        start(3, "2,2 1,2 2,1 2,3").type("3 2\rresign\rreview\r").await("Mistake: move");
        window.type(DOWN).await("Mistake: move 5").type("1 1\r").await("X plays 1 1");
        window.await("5. X 1 1");
        assertThat(window.text())
                .containsPattern("Player 1 +1")
                .containsPattern("Player 2 +0")
                .doesNotContain("X 3 2");
    }

    @Test
    void threatsStayOnUntilTypedAgain() {
        start(15, "8,7 1,1 8,8 1,15").type("threats\r").await("Threats stay on");
        window.type("8 9\r").await(" x! X  X (X) x!").await("an open three on row 8");
        window.type("nonsense\r").await("That is not a move").awaitShown(" x! X  X (X) x!");
        window.type("threats\r").await("Threats are off").await(" .  X  X (X) . ");
    }

    @Test
    void aPuzzleTurnsThreatsOff() {
        window = WindowRun.open(folder, "--size", 15, "--seed", 42);
        window.await(PROMPT).type("threats\r").await("Threats stay on");
        window.type("puzzle 1\r").await("to win in 1").type("nonsense\r").await("That is not a move");
        assertThat(window.text()).doesNotContain("!!");
        window.type("threats\r").await("!!");
    }

    @Test
    void escapeStopsAReviewAndKeepsTheGame() {
        start(15, "8,8 9,7 7,9 9,8 9,9 7,7 8,9 6,9 8,7 8,10 7,8 8,6 6,7 5,6 7,10 11,9 10,8 9,5");
        window.type("review\r")
                .await("Esc stops it")
                .type("\033")
                .await("Stopped.")
                .await(PROMPT);
        window.type("1 1\r").await("X plays 1 1").await(" 9 .  .  .  .  O  .  O  O  X");
    }

    @Test
    void anOldHintsStarIsGone() {
        start(3, "2,2").type("hint\r").await("  *");
        window.type("resign\rreview\r").await("No move threw away").await("Next?");
        assertThat(window.text()).doesNotContain("*");
    }
}
