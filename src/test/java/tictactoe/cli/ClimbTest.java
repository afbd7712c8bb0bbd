package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.jar.Window;
import tictactoe.lib.engine.Level;
import tictactoe.rules.Outcome;

/** A player climbs the levels on the live board, with the seed of {@link ProgressTest} in place of the clock's. */
class ClimbTest {
    private static final String ENTER = "\r";
    private static final String UP = "\033[A";
    private static final String DOWN = "\033[B";
    private static final String RIGHT = "\033[C";
    private static final String LEFT = "\033[D";

    @TempDir
    Path folder;

    private Window window;

    @AfterEach
    void close() {
        window.close();
    }

    private void start(Object... options) {
        if (window != null) {
            window.type("\004").await("the exit", window::hasEnded).close();
        }
        window = WindowRun.withClockAt(ProgressTest.SEED, folder, options);
    }

    /** Plays X's moves with the arrows and Enter, and gives the screen after the last. */
    private String play(Outcome outcome, Level level, int round) {
        for (String move : ProgressTest.toReach(outcome, level, round).split(" / ", -1)) {
            String toCorner = UP.repeat(2) + LEFT.repeat(2);
            press(toCorner + DOWN.repeat(move.charAt(0) - '1') + RIGHT.repeat(move.charAt(2) - '1') + ENTER);
        }
        return window.text();
    }

    private String beat(Level level, int round) {
        return play(Outcome.X_WINS, level, round);
    }

    private String press(String keys) {
        return window.type(keys).awaitIdle().text();
    }

    private void assertPlays(String computer) {
        assertThat(window.text()).contains("Computer (" + computer + ")", "Your turn");
    }

    @Test
    void enterAndTheArrowsLeadFromTheFirstScreenToLevel3() {
        start();
        assertPlays("random");
        assertThat(beat(Level.RANDOM, 1))
                .contains("Level 1 passed!", "Press Enter to take on level 2", "Enter  level 2")
                .doesNotContain("Tip", "next round");
        press(ENTER);
        assertPlays("easy");
        assertThat(beat(Level.EASY, 2)).contains("Level 2 passed!");
        press(ENTER);
        assertPlays("level 3");
    }

    @Test
    void theClimbGoesOnAfterARestart() {
        start();
        beat(Level.RANDOM, 1);
        start();
        assertPlays("random");
        assertThat(window.text()).contains("take on level 2. Press Esc, then Enter.");
        window.type("\033").await("Choose");
        press(ENTER);
        assertPlays("easy");
        beat(Level.EASY, 1);
        press(ENTER);
        assertPlays("level 3");

        start();
        assertThat(beat(Level.RANDOM, 1)).contains("Enter  level 2").doesNotContain("You have beaten");
        press(ENTER);
        assertPlays("easy");
    }

    @ParameterizedTest
    @CsvSource({"--seed, 1", "--level, 1"})
    void aRunThatNamesItsSeedOrLevelStays(String option, int value) {
        start(option, value);
        assertThat(beat(Level.RANDOM, 1)).contains("Level 1 passed!", "type level 2", "next round");
        press(ENTER);
        assertPlays("random");
    }

    @ParameterizedTest
    @ValueSource(strings = {"y", "new"})
    void theseStayToo(String line) {
        start();
        beat(Level.RANDOM, 1);
        press(line + ENTER);
        assertPlays("random");
    }

    @Test
    void aWinWithHelpPassesNothingAndAChosenLevelStands() {
        start();
        press("hint" + ENTER);
        assertThat(beat(Level.RANDOM, 1)).contains("You win!", "next round");
        press("size 3" + ENTER);
        beat(Level.RANDOM, 2);
        assertThat(press("level 4" + ENTER)).contains("next round");
        press(ENTER);
        assertPlays("level 4");
    }

    @Test
    void aDrawPassesTheLastLevelAndEnterThenPlaysItAgain() throws IOException {
        Files.writeString(folder.resolve("record.txt"), "tictactoe record 2\nbeaten 3x3 win 3 freestyle level 5\nend");
        start();
        window.type("\033").await("Choose");
        press(ENTER);
        assertThat(play(Outcome.DRAW, Level.SIX, 1)).contains("Level 6 passed!", "the last level", "next round");
        press(ENTER);
        assertPlays("level 6");
    }

    @Test
    void theLiveBoardNamesACommandOnceAfterAResult() {
        start("--level", 3);
        assertThat(press("resign" + ENTER)).containsOnlyOnce("undo").containsOnlyOnce("next round");
    }
}
