package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveTest {
    @Test
    void itGivesTheValueAMoveAndTheEffort() {
        Run run = Run.of("", "solve", "--moves", "1,1 2,1 1, 2 b2");
        assertThat(run.status()).isZero();
        assertThat(run.out()).matches("X wins.*\nBest move: 1 3\nBest line: 1,3\nNodes: \\d+\nTime: \\d+ ms\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"3|rows|2,2 1,2", "3|rows|2,2 1,2 1,1", "15|gomoku|h8 a1 i8 a15 j8 o1"})
    void theBestLineCanBePlayedToTheWin(int size, String notation, String moves) {
        String line = Run.of("", "solve", "--size", size, "--notation", notation, "--moves", moves)
                .out()
                .lines()
                .toList()
                .get(2);
        assertThat(line).startsWith("Best line: ");
        assertThat(Run.of(
                                "",
                                "solve",
                                "--size",
                                size,
                                "--notation",
                                notation,
                                "--moves",
                                line.replace("Best line:", moves))
                        .out())
                .startsWith("X wins: the game is over.");
    }

    @Test
    void aDrawHasNoLine() {
        assertThat(Run.of("", "solve").out()).matches("Draw.*\nBest move: .*\nNodes: .*\nTime: .*\n");
    }

    @Test
    void aFinishedGameHasNoBestMove() {
        assertThat(Run.of("", "solve", "--moves", "1,1 2,1 1,2 2,2 1,3").out())
                .startsWith("X wins")
                .doesNotContain("Best move");
    }

    @Test
    void outOfTimeIsUnknownWithAGuess() {
        Run run = Run.of("", "solve", "--size", 15, "--time-limit", "0.1");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).matches("Unknown.*forced win.\nBest guess: \\d+ \\d+\nNodes: .*\nTime: .*\n");
    }

    @Test
    void moreTimeMayHelpWhereTheSearchWouldEnd() {
        assertThat(Run.of("", "solve", "--size", 8, "--win", 5, "--time-limit", "0.1", "--threads", 2)
                        .out())
                .startsWith("Unknown")
                .contains("--time-limit may help");
    }

    @Test
    void threadsMustBeANumberInRange() {
        Run.of("", "solve", "--threads", 0).assertRefused(2, "1 to 64");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2,2 2,2|move 2, \"2,2\", is on a taken",
                "4,1|move 1, \"4,1\", is off",
                "1,1 x|move 2, \"x\", is no cell",
                "11 21 12 22 13 23|move 6, \"23\", comes after"
            })
    void anIllegalMoveIsNamed(String moves, String message) {
        Run.of("", "solve", "--moves", moves).assertRefused(2, message);
    }
}
