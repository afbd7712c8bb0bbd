package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.jar.Window;

/** A club player's evening. */
class StudyOnBoardTest {
    private static final String LEFT = "\033OD";
    private static final String DOWN = "\033OB";

    @TempDir
    Path folder;

    private Window open(String file) {
        return WindowRun.open(folder.resolve("state"), "--load", folder.resolve(file));
    }

    /** A whole path is wrapped over several lines of the panel. */
    private void assertNames(Window window, String words, String file) {
        String panel = window.await(words).text().replaceAll("(?m)^.*   ", "");
        assertThat(panel).containsIgnoringWhitespaces(words + folder.resolve(file));
    }

    @Test
    void aGameIsLoadedReviewedVariedNotedSavedAndOpenedAgain() throws IOException {
        Files.writeString(folder.resolve("club.txt"), "h8 h9 i9 g7 i8 a1 i7 i6 j8 g8 k8 l8");
        try (Window window = open("club.txt")) {
            assertNames(window, "Loaded", "club.txt");
            window.type("review\r").await("move 6, O on a1");
            window.type("\rgoto 6\r").await("Coach> Mistake").type(LEFT).await("Replay 5/12");
            window.type("g9\r").await("6. O g9");
            window.type("note 我的主意 [is this better?]\rsave " + folder.resolve("evening.sgf") + "\r");
            assertNames(window, "Saved to", "evening.sgf");
        }
        try (Window window = open("evening.sgf")) {
            window.await("6. O g9").await("我的主意 [is this better?]");
            window.type(DOWN).await("O plays a1").await("Mistake");
            assertThat(window.type("\r").await("12. O l8").text()).doesNotContain("g9");
        }
    }
}
