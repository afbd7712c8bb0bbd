package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.features.live.screen.Marker;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** The study board, in words and by keys, and setting up a position. */
class StudyTest {
    private static final String X_WINS = "1,1 2,1 1,2 2,2 1,3";

    @TempDir
    Path folder;

    private static List<String> study(String lines, Object... options) {
        Object[] all = Stream.concat(Stream.of("--no-board", "--players", 2, "--moves", X_WINS), Stream.of(options))
                .toArray();
        return Run.of(lines, all).out().lines().toList();
    }

    @Test
    void aMoveAfterGotoOpensAVariationThatGoesLast() {
        assertThat(
                        study(
                                "goto 2 / 3 3 / 1 2 / goto 2 / lines / goto 4 / moves / goto 2 / line 1 / goto 4 / moves /  / moves"))
                .containsSubsequence(
                        "X plays 3 3",
                        "O plays 1 2",
                        "Line 1: 1 2",
                        "Line 2: 3 3",
                        "Moves: 1,1 2,1 3,3 1,2",
                        "Moves: 1,1 2,1 1,2 2,2",
                        "Back in the game.",
                        "Moves: " + X_WINS);
    }

    @Test
    void theCoachActsOnThePositionShownAlsoInAFinishedGame() {
        assertThat(study("goto 3 / hint / threats / analyse"))
                .anyMatch(line -> line.startsWith("Hint: 1 3"))
                .anyMatch(line -> line.startsWith("Threats by X"))
                .anyMatch(line -> line.startsWith("Option 1 3"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "goto 6|Type goto and a move's number, 0 to 5.",
                "goto|Type goto and a move's number, 0 to 5.",
                "lines|No move has been played or tried from here.",
                "goto 0 / line 2|Type line and a number from 1 to 1. lines lists them.",
                "goto 2 / 1 1|Cell 1 1 is taken by X. Pick an empty one.",
                "goto 1 / pass / moves|Moves: 1,1 pass",
                "goto 4 / undo 2 / redo / moves|Moves: 1,1 2,1 1,2",
                "goto 4 / 3 3 / 2 3|O wins.",
                "goto 4 / resign|No game is being played here. Type resume to go back to it.",
                "computer y|Type computer x, computer o or computer none.",
                "跳到二 / 变化|Line 1: 1 2"
            })
    void aCommandDoesItOrSaysHow(String lines, String answer) {
        assertThat(study(lines)).contains(answer);
    }

    @Test
    void aNoteIsAddedToAndStaysWithItsPosition() {
        assertThat(study("goto 1 / note first / note X wins\033 / goto 2 / note / goto 1 / note - / replay").stream()
                        .filter(line -> line.matches("Note: .*|This position has no note.*"))
                        .map(line -> line.substring(0, Math.min(13, line.length()))))
                .containsExactly(
                        "Note: first",
                        "Note: first",
                        "Note: X wins?",
                        "This position",
                        "Note: first",
                        "Note: X wins?",
                        "This position");
    }

    @Test
    void theArrowsGoBackAndForthAndBetweenVariations() {
        TerminalRun run =
                TerminalRun.live(folder, "--players", 2, "--moves", X_WINS).type("replay / 3 3 / 3 2 / HOME / RIGHT");
        assertThat(run.screen().markers())
                .containsEntry(new Cell(2, 1), new Marker.Continuation('a'))
                .containsEntry(new Cell(3, 3), new Marker.Continuation('b'));
        assertThat(run.type("END").moves()).isEqualTo("1,1 3,3 3,2");
        assertThat(run.type("DOWN").moves()).isEqualTo("1,1 2,1");
        assertThat(run.type("UP / RIGHT / LEFT").moves()).isEqualTo("1,1 3,3");
        assertThat(run.type("ESCAPE").moves()).isEqualTo(X_WINS);
    }

    @Test
    void nothingThatIsTriedCountsOrBecomesTheGame() {
        TerminalRun run = TerminalRun.words(folder, "--seed", 1, "--level", 10).type("1 2 / 2 1 / 3 2");
        String lost = run.moves();
        assertThat(run.answer("goto 0 / 1 1 / 2 1 / 1 2 / 2 2 / 1 3"))
                .contains("X wins.")
                .noneMatch(line -> line.startsWith("Score"));
        assertThat(run.answer("undo 9 / resume / record")).contains("Level 10 (hard): won 0, lost 1, drew 0.");
        assertThat(run.moves()).isEqualTo(lost);
    }

    @Test
    void theComputerAnswersWhatIsTriedButNotTheArrows() {
        assertThat(study("level hard / goto 1 / computer o / goto 1 / moves / goto 2 / 1 2 / moves"))
                .containsSubsequence("O plays 2 2", "Moves: 1,1", "O plays 1 3", "Moves: 1,1 2,2 1,2 1,3");
    }

    @Test
    void aSideThatIsHandedOverInMidGameCountsNowhere() {
        TerminalRun run = TerminalRun.words(folder, "--seed", 1).type("2 2");
        assertThat(run.answer("computer x")).anyMatch(line -> line.startsWith("X plays"));
        assertThat(run.answer("resign / record"))
                .contains("Score: you 0, the computer 0, draws 0.")
                .anyMatch(line -> line.contains("record is empty"));
    }

    @Test
    void aSaveOpensOnThePositionThatWasShownWithTheGameStillFirst() {
        Path file = folder.resolve("study.sgf");
        study("goto 2 / 3 3 / note try this / save " + file);
        assertThat(Run.of("moves / resume / moves", "--load", file).out())
                .containsSubsequence("Note: try this", "Moves: 1,1 2,1 3,3\n", "Moves: " + X_WINS);
    }

    @Test
    void lookingAroundRewritesNoFile() throws IOException {
        String foreign = "(;GM[4]SZ[15];B[hh];W[ii])";
        Path file = Files.writeString(folder.resolve("other.sgf"), foreign);
        Run.of("goto 1 / line 1 / goto 0 / resume", "--load", file, "--save", file);
        assertThat(file).hasContent(foreign);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x 1,1 1,2 / o 2,1 2,2",
                "x 1 1 1 2 / o a2 b2",
                "x 1 1 / x 12 / 2 1 / 2 1 / 圈 二 二",
                "x 3 3 / clear / a1 a2 b1 b2",
                "x 1,1 1,2 1,3 / clear 1 3 / o 2,1 2,2 / o 3 3 / undo"
            })
    void aPositionIsSetUpAndPlayedOutsideTheRecord(String edits) {
        TerminalRun run = TerminalRun.words(folder).type("setup / " + edits + " / done");
        assertThat(run.screen().game().board()).hasToString("XX./OO./...");
        assertThat(run.answer("1 3 / record"))
                .contains("X plays 1 3", "X wins. Well done, you won!")
                .anyMatch(line -> line.contains("record is empty"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x 1,1 1,2 / o 2,1 2,2 / turn o / done|You are O",
                "x 1,1 1,2 / done / computer o|O plays 1 3",
                "x 4 4|rows are 1 to 3",
                "x 1,1 what|Nothing was changed",
                "x 1,1 1,2 1,3 / o 2,1 2,2 2,3|No game can stand like that",
                "x 1,1 1,2 1,3 / done|already decided",
                "turn z|Type turn x or turn o",
                "x 2 2 / resume / done|not a move or a command"
            })
    void anEditDoesItOrSaysHow(String lines, String answer) {
        assertThat(Run.of("setup / " + lines, "--level", "hard").out()).contains(answer);
    }

    @Test
    void onAWideBoardOWithASpaceIsTheCommandAndWithoutOneAColumn() {
        TerminalRun run = TerminalRun.words(folder, "--rule", "renju").type("setup / o h8 / o8 / done");
        assertThat(run.screen().game().board().at(new Cell(8, 8))).isEqualTo(Mark.O);
        assertThat(run.screen().game().board().at(new Cell(8, 15))).isEqualTo(Mark.X);
    }
}
