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
import tictactoe.lib.gomocup.FakeProgram;

class PassTest {
    private static final String OPENING = "h8 a1 o15";

    /** On 5x6 it leaves four cells, and X to move. O wins, as X comes to have only forbidden ones. */
    private static final String CROWDED =
            "1,1 3,1 1,2 3,3 1,5 3,4 1,6 3,6 2,1 4,2 2,2 4,3 2,5 4,4 2,6 4,6 3,2 5,1 3,5 5,3"
                    + " 4,1 5,4 4,5 5,5 5,2 5,6";

    /** O's move on 2 4 then leaves X only 1 4, which is forbidden. */
    private static final String ALL_BUT_ONE = CROWDED + " pass 2,3 1,3";

    @TempDir
    private Path folder;

    private static List<String> renju(String input, Object... more) {
        Object[] options = Stream.concat(Stream.of("--rule", "renju", "--no-board", "--seed", 1), Stream.of(more))
                .toArray();
        return Run.of(input, options).out().lines().toList();
    }

    @Test
    void theComputerOpensOnTheCentreAndAnswersAPassWithAMove() {
        assertThat(renju("a1 / pass", "--first", "computer"))
                .filteredOn(line -> line.matches("[XO] .*"))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("X plays h8"),
                        line -> assertThat(line).isEqualTo("O plays a1"),
                        line -> assertThat(line).startsWith("X plays"),
                        line -> assertThat(line).isEqualTo("O passes"),
                        line -> assertThat(line).startsWith("X plays"));
    }

    @Test
    void onlyAPassInAnswerToOneDrawsAndUndoTakesItBack() {
        assertThat(renju("pass / i9 / pass / 停一手 / undo / redo / undo / j7", "--players", 2, "--moves", OPENING))
                .filteredOn(line -> line.matches("([XO] p|Draw|Took|Score).*"))
                .containsExactly(
                        "O passes",
                        "X plays i9",
                        "O passes",
                        "X passes",
                        "Draw. Both sides passed.",
                        "Score: Player 1 has 0, Player 2 has 0, draws 1.",
                        "Took back the second pass.",
                        "Score: Player 1 has 0, Player 2 has 0, draws 0.",
                        "X passes",
                        "Draw. Both sides passed.",
                        "Score: Player 1 has 0, Player 2 has 0, draws 1.",
                        "Took back the second pass.",
                        "Score: Player 1 has 0, Player 2 has 0, draws 0.",
                        "X plays j7");
    }

    @ParameterizedTest
    @CsvSource({"pass / pass, true", "pass / pass / undo, false", "pass / pass / undo / i9, false"})
    void aSaveKeepsTheDrawOnAnyLine(String lines, boolean isDrawn) throws IOException {
        Path first = folder.resolve("first.sgf");
        Path second = folder.resolve("second.sgf");
        renju(lines, "--players", 2, "--moves", OPENING, "--save", first);
        assertThat(renju("save " + second, "--load", first).contains("Draw. Both sides passed."))
                .isEqualTo(isDrawn);
        assertThat(Files.readString(second).replaceAll("TTI\\[\\w+]", ""))
                .contains("TTG[0]")
                .isEqualTo(Files.readString(first).replaceAll("TTI\\[\\w+]", ""));
    }

    @Test
    void twoPassesInAListOrInAnotherProgramsFileEndNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("other.sgf"), "(;GM[4]RU[Renju]RE[0];B[hh];W[];B[])");
        assertThat(renju("i9", "--load", file)).contains("O plays i9");
        assertThat(renju("i9", "--players", 2, "--moves", "h8 pass pass")).contains("O plays i9");
    }

    private static List<String> crowded(String input, Object... more) {
        return renju(
                input,
                Stream.concat(Stream.of("--size", "5x6", "--win", 5, "--notation", "rows"), Stream.of(more))
                        .toArray());
    }

    @Test
    void itIsRefusedInTheFirstThreeMoves() {
        assertThat(renju("pass / h8 / pass / i9 / pass / j7 / pass", "--players", 2))
                .filteredOn(line -> line.matches("([XO] p|There).*"))
                .extracting(
                        line -> line.split("\\.", 2)[0].replace("There is no passing in the first three moves", "no"))
                .containsExactly("no", "X plays h8", "no", "O plays i9", "no", "X plays j7", "O passes");
    }

    @Test
    void theGamePassesForAnXWithOnlyForbiddenCellsAndUndoAndRedoStepOverThat() {
        assertThat(crowded("pass / 2 3 / 1 3 / 2 4 / 1 4 / undo 2 / redo / redo", "--players", 2, "--moves", CROWDED))
                .filteredOn(line -> line.matches("([XO] [pw]|Draw|Took).*"))
                .containsExactly(
                        "X passes",
                        "O plays 2 3",
                        "X plays 1 3",
                        "O plays 2 4",
                        "X passes",
                        "O plays 1 4",
                        "O wins.",
                        "Took back O 2 4, X pass, O 1 4.",
                        "O plays 2 4",
                        "X passes",
                        "O plays 1 4",
                        "O wins.");
    }

    @Test
    void theProofAndTheCoachFollowTheSameRule() {
        assertThat(Run.of(
                                "",
                                "solve",
                                "--rule",
                                "renju",
                                "--size",
                                "5x6",
                                "--win",
                                5,
                                "--notation",
                                "rows",
                                "--moves",
                                ALL_BUT_ONE)
                        .out())
                .contains("O wins with best play", "Best line: 2,4 pass 1,4");
        assertThat(crowded("why", "--players", 2, "--moves", ALL_BUT_ONE))
                .contains("Step 2 of 3: X lets the turn go by, as every free cell is forbidden.");
    }

    @Test
    void whoIsLostCanAnswerAPassWithOne() {
        String moves = "h8 a1 i8 a3 j8 a5 k8 a7 pass";
        assertThat(renju("hint", "--players", 2, "--moves", moves))
                .anyMatch(line -> line.startsWith("Hint: pass answers"));
        assertThat(renju("", "--level", "hard", "--moves", moves)).contains("O passes", "Draw. Both sides passed.");
        assertThat(Run.of("", "solve", "--rule", "renju", "--moves", moves, "--time-limit", 5)
                        .out())
                .contains("Draw with best play", "Best move: pass");
    }

    @Test
    void aRecordThatStopsWhereXMustPassKeepsItsDraw() throws IOException {
        String drawn = "Draw. X has only forbidden cells left.";
        Path again = folder.resolve("again.sgf");
        assertThat(renju("save " + again, "--load", "src/test/resources/saves/version-3-renju-draw.sgf"))
                .contains(drawn);
        assertThat(renju("moves", "--load", again, "--notation", "rows"))
                .contains(drawn, "Moves: " + ALL_BUT_ONE + " 2,4");
        assertThat(crowded("", "--moves", ALL_BUT_ONE + " 2,4")).contains(drawn);
        assertThat(crowded("", "--load", Files.writeString(folder.resolve("list.txt"), ALL_BUT_ONE + " 2,4")))
                .contains(drawn);
    }

    @Test
    void theRefereePassesForAProgramAndThenSendsTheBoard() throws IOException {
        Path openings = Files.writeString(folder.resolve("openings"), ALL_BUT_ONE + " 2,4");
        Path log = folder.resolve("log");
        Run run = Run.of(
                "",
                "match",
                "random",
                FakeProgram.command("plain", log),
                "--rule",
                "renju",
                "--size",
                "5x6",
                "--win",
                5,
                "--games",
                2,
                "--openings",
                openings);
        assertThat(run.out()).contains("Result: +1 -1 =0").doesNotContain("forfeit");
        assertThat(Files.readAllLines(log))
                .filteredOn(line -> line.matches("BOARD|TURN.*"))
                .containsExactly("BOARD");
    }

    @Test
    void itIsRefusedWhereItIsNoMove() {
        assertThat(Run.of("pass").out()).contains("Only renju").doesNotContain("passes");
        assertThat(renju("pass", "--opening-rule", "swap2"))
                .anyMatch(line -> line.startsWith("There is no passing here"));
    }
}
