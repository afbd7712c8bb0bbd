package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.lib.gomocup.FakeProgram;

/** Going into a mode and out of it again. */
class ModesTest {
    private static final String TWO_MISTAKES = "2 2 / 1 2 / 2 1 / 2 3 / 3 2";

    @TempDir
    Path folder;

    private TerminalRun twoPlay(String lines) {
        return TerminalRun.live(folder, "--players", 2, "--seed", 1).type(lines);
    }

    @Test
    void aPuzzleAsksNothingAndTheGameComesBackThroughAPipeToo() {
        assertThat(Run.of("puzzle / resume / moves", "--players", 2, "--moves", "2,2")
                        .out())
                .contains("Moves: 2,2\n");
        assertThat(TerminalRun.live(folder, "--players", 2, "--moves", "2,2")
                        .type("puzzle / resume")
                        .moves())
                .isEqualTo("2,2");
    }

    @Test
    void retryInAPuzzleSetsItAgain() {
        TerminalRun run = twoPlay("puzzle 2");
        String puzzle = run.moves();
        assertThat(run.type("3 1 / retry 6").moves()).isEqualTo(puzzle);
    }

    @Test
    void enterAfterResigningSetsTheNextPuzzle() {
        assertThat(twoPlay("puzzle / resign").answer("ENTER")).anyMatch(line -> line.startsWith("Puzzle: "));
    }

    @Test
    void aRefusedCommandLeavesThePuzzleOn() {
        TerminalRun run = twoPlay("puzzle 2");
        String puzzle = run.moves();
        assertThat(run.type("size 99 / load nothing / level 3 / help").moves()).isEqualTo(puzzle);
    }

    @Test
    void retryStaysInTheLineThatIsBeingPlayed() {
        assertThat(twoPlay("2 2 / 1 2 / 1 1 / review / undo 3 / 1 1 / 2 2 / 3 3 / retry 2")
                        .moves())
                .isEqualTo("1,1");
    }

    @Test
    void retryTakesTheFindingThatWasShownLast() {
        assertThat(twoPlay(TWO_MISTAKES + " / review / HOME / DOWN / ENTER / retry")
                        .moves())
                .isEqualTo("2,2 1,2 2,1 2,3");
        assertThat(twoPlay(TWO_MISTAKES + " / review / UP / ENTER / retry").moves())
                .isEqualTo("2,2");
    }

    @Test
    void aMoveOverAFindingGoesOnFromBeforeIt() {
        assertThat(twoPlay(TWO_MISTAKES + " / review / HOME / 1 1 / 3 3").moves())
                .isEqualTo("2,2 1,1 3,3");
    }

    @Test
    void aMoveInAReplayIsOnlyTriedAndGoesLast() throws IOException {
        Path file = folder.resolve("game");
        TerminalRun run = twoPlay("2 2 / 1 2 / replay / 3 3");
        assertThat(run.moves()).isEqualTo("2,2 3,3");
        assertThat(run.type("ESCAPE / save " + file).moves()).isEqualTo("2,2 1,2");
        assertThat(file).content().containsSubsequence("B[bb]", "W[ba]", "W[cc]");
    }

    @Test
    void aQuestionTakesYesAndQuitAndElseNo() throws IOException {
        Path file = Files.writeString(folder.resolve("precious"), "precious");
        TerminalRun run = twoPlay("2 2 / save " + file + " / 1 1");
        assertThat(run.said()).contains("Replace it?", "Nothing was changed");
        assertThat(run.moves()).isEqualTo("2,2");
        assertThat(run.type("save " + file + " / quit").hasEnded()).isTrue();
        assertThat(file).hasContent("precious");
        twoPlay("2 2 / save " + file + " / y");
        assertThat(file).content().contains("B[bb]");
    }

    @Test
    void aLevelEndsTheProgramThatPlayedInItsPlace() throws Exception {
        Path log = folder.resolve("log");
        TerminalRun run = TerminalRun.words(folder, "--opponent", FakeProgram.command("plain", log));
        run.type("2 2");
        assertThat(FakeProgram.runs(log)).isTrue();
        run.type("level 3");
        assertThat(FakeProgram.survives(log)).isFalse();
    }
}
