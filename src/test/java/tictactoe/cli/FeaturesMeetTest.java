package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.game.Round;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.storage.LoadedGame;

/** Where two features meet, through the lines that a player types. */
class FeaturesMeetTest {
    @TempDir
    private Path folder;

    private TerminalRun start(Object... options) {
        return TerminalRun.words(folder, options);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "setup / hint / resume",
                "setup / analyse / resume",
                "setup / done / hint / resume",
                "setup / x 1,3 / done / analyse / resume",
                "setup / threats / resume",
                "goto 1 / hint / resume"
            })
    void helpCountsInWhicheverModeItWasGiven(String help) {
        assertThat(start("--seed", 3).type("2 2 / " + help + " / 1 3 / 3 1").said())
                .contains("X wins")
                .doesNotContain("no help");
    }

    @Test
    void aHintInALoadedCopyIsHelpToo() {
        Path copy = folder.resolve("copy.sgf");
        String lines = "2 2 / save " + copy + " / load " + copy + " / hint / resume / 1 3 / 3 1";
        assertThat(start("--seed", 3).type(lines).said()).contains("X wins").doesNotContain("no help");
    }

    @Test
    void aFinishedBoardIsNotLabelledWithALaterLevel() {
        TerminalRun run = TerminalRun.live(folder, "--seed", 3).type("2 2 / 1 3 / 3 1");
        assertThat(run.screen().panel().players().get(1).name()).isEqualTo("Computer (random)");
        assertThat(run.type("level 9").screen().panel().players().get(1).name()).isEqualTo("Computer");
    }

    @Test
    void theSameGameWithNoHelpBeatsTheLevel() {
        assertThat(start("--seed", 3)
                        .type("review / 2 2 / setup / resume / 1 3 / 3 1")
                        .said())
                .contains("beaten level 1 with no help");
    }

    @Test
    void aPuzzleRefusesANoteThatNoFileWouldKeep() {
        assertThat(start().type("puzzle 2").answer("note mine"))
                .containsExactly("note is for the game in play. Type resume to go back to it.");
    }

    @Test
    void aPositionThatWasSetUpIsKept() {
        start().type("setup / x 1,1 / o 2,2 / done").status();
        assertThat(start().type("resume").screen().game().board()).hasToString("X../.O./...");
    }

    @Test
    void whyAgreesWithTheHintInAnOpening() {
        TerminalRun run = start("--size", 15, "--opening-rule", "swap2", "--players", 2, "--seed", 1)
                .type("8 8 / 8 9 / 9 9");
        assertThat(run.answer("why"))
                .isEqualTo(run.answer("hint"))
                .singleElement()
                .asString()
                .startsWith("The coach would");
    }

    @ParameterizedTest
    @CsvSource({"new,2", "size 3,2", "gravity,1", "size 4,1", "level 2 / new,1", "level 1 / new,2", "opening swap2,1"})
    void aScoreBelongsToOneKindOfGameAndOnePairOfPlayers(String change, int lost) {
        assertThat(start("--seed", 1).type("resign / " + change).answer("resign"))
                .contains("Score: you 0, the computer " + lost + ", draws 0.");
    }

    @Test
    void aKeptGameThatIsLoadedIsNotOfferedAgain() throws IOException {
        start().type("2 2").status();
        assertThat(start().said()).contains("resume");
        try (Stream<Path> files = Files.list(folder)) {
            Path kept = files.filter(file -> file.toString().endsWith(".sgf"))
                    .findFirst()
                    .orElseThrow();
            assertThat(start("--load", kept).said()).contains("Loaded").doesNotContain("resume");
        }
    }

    /** Every line ends somewhere else, so the choices that were taken back lie in variations, or ahead on the main line. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "swap / g7 / undo 2 / g7",
                "g7 / undo / swap / g7",
                "swap / undo / two",
                "swap / g7 / undo 2 / two / undo",
                "two / g7 g9 / swap / f6 / undo 2 / f6 / undo 4 / swap",
                "two / g7 g9 / swap / undo 5 / a1 / swap / resign",
                "swap / g7 / goto 3 / g9 / resume / undo 2"
            })
    void aSaveKeepsTheChoicesOfEveryVariation(String lines) throws Exception {
        Path file = folder.resolve("game.sgf");
        TerminalRun run = start("--opening-rule", "swap2", "--rule", "standard", "--players", 2)
                .type("h8 i9 j7 / " + lines + " / save " + file);
        Round played = run.round();
        LoadedGame loaded = LoadedGame.read(file.toString(), LoadOptions.DEFAULT);
        Round read = loaded.round();
        assertThat(loaded.parsed().isLossy()).isFalse();
        assertThat(read.tree().containsAll(played.tree())).isTrue();
        assertThat(played.tree().containsAll(read.tree())).isTrue();
        assertThat(read.turn()).isEqualTo(played.turn());
        assertThat(read.turnAt(read.tree().end()))
                .isEqualTo(played.turnAt(played.tree().end()));
        assertThat(read.seats()).isEqualTo(played.seats());
    }
}
