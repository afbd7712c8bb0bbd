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

class PassTest {
    @TempDir
    private Path folder;

    private static List<String> renju(String input, Object... more) {
        Object[] options = Stream.concat(Stream.of("--rule", "renju", "--no-board", "--seed", 1), Stream.of(more))
                .toArray();
        return Run.of(input, options).out().lines().toList();
    }

    @Test
    void theComputerOpensOnTheCentreAndAnswersAPassWithAMove() {
        assertThat(renju("pass", "--first", "computer"))
                .filteredOn(line -> line.matches("[XO] .*"))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("X plays h8"),
                        line -> assertThat(line).isEqualTo("O passes"),
                        line -> assertThat(line).startsWith("X plays"));
    }

    @Test
    void onlyAPassInAnswerToOneDrawsAndUndoTakesItBack() {
        assertThat(renju("h8 / pass / i9 / pass / 停一手 / undo / redo / undo / j7", "--players", 2))
                .filteredOn(line -> line.matches("([XO] p|Draw|Took|Score).*"))
                .containsExactly(
                        "X plays h8",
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
    @CsvSource({"h8 / pass / pass, true", "h8 / pass / pass / undo, false", "h8 / pass / pass / undo / i9, false"})
    void aSaveKeepsTheDrawOnAnyLine(String lines, boolean isDrawn) throws IOException {
        Path first = folder.resolve("first.sgf");
        Path second = folder.resolve("second.sgf");
        renju(lines, "--players", 2, "--save", first);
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

    @Test
    void itIsRefusedWhereItIsNoMove() {
        assertThat(Run.of("pass").out()).contains("Only renju").doesNotContain("passes");
        assertThat(renju("pass", "--opening-rule", "swap2"))
                .anyMatch(line -> line.startsWith("There is no passing here"));
    }
}
