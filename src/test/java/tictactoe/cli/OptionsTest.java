package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The options for the rule, the notation and the position to start from. */
class OptionsTest {
    private static final String OVERLINE = "(;GM[4];B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[ga];B[fh];W[ia];B[dh])";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("game.sgf"), text);
    }

    @Test
    void listedMovesGetNoLinesAndTheComputerAnswersThem() {
        Run run = Run.of("", "--moves", "1,1 2,2 1,2", "--level", "easy");
        assertThat(run.moves()).containsExactly("O plays 1 3");
    }

    @Test
    void aGomokuRuleBringsItsBoardAndItsNotation() {
        assertThat(Run.of("i9", "--rule", "renju", "--players", 2).out())
                .startsWith("15x15 renju")
                .contains("X plays i9");
        assertThat(Run.of("i9", "--rule", "Standard", "--size", 9, "--notation", "rows")
                        .out())
                .startsWith("9x9, exactly 5")
                .contains("X plays 9 9");
    }

    @Test
    void renjuIsFiveInARow() {
        Run.of("", "--rule", "renju", "--size", 4).assertRefused(2, "renju is five in a row");
    }

    @Test
    void solveWritesItsMoveInTheNotation() {
        assertThat(Run.of("", "solve", "--notation", "gomoku", "--moves", "a3a2b3b2")
                        .out())
                .contains("Best move: c3\n");
    }

    @Test
    void theRuleSuppliesWhatAFileLacks() throws IOException {
        assertThat(Run.of("", "solve", "--load", file(OVERLINE)).out()).startsWith("X wins");
        assertThat(Run.of("", "solve", "--load", file(OVERLINE), "--rule", "renju")
                        .out())
                .startsWith("O wins");
    }

    @Test
    void aRuleThatTheFileOverridesIsNamed() throws IOException {
        assertThat(Run.of("", "--load", file("(;GM[4]RU[Renju];B[hh])"), "--rule", "standard")
                        .out())
                .contains("renju", "--rule was not used");
    }

    @Test
    void anyGameOfACollectionOpensAndTakesMoreMoves() throws IOException {
        Path games = file("(;GM[4];B[aa])(;GM[4];B[hh])");
        assertThat(Run.of("undo / undo", "--load", games, "--game", 2, "--moves", "1,1", "--players", 2)
                        .out())
                .contains("Took back O 1 1", "Took back X 8 8");
        Run.of("", "--game", 2).assertRefused(2, "--game", "--load");
    }
}
