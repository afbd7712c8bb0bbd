package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectFourTest {
    private static String twoPlayers(String input, String moves) {
        return Run.of(input, "--rule", "gravity", "--players", 2, "--moves", moves)
                .out();
    }

    @Test
    void hardKeepsTheWinBesideAFullMiddleColumn() {
        Run run = Run.of(
                "", "--rule", "gravity", "--level", "hard", "--first", "computer", "--seed", 4, "--moves", "444444");
        assertThat(run.out()).containsPattern("X plays 6 [35]");
    }

    @ParameterizedTest
    @CsvSource({"4444325646473535, 5", "4444447653555336577752121222111333721766, 7"})
    void aReviewBlamesTheMoveThatLost(String moves, int number) {
        assertThat(twoPlayers("review", moves)).contains("Turning points, by move number: " + number + ".");
    }

    @Test
    void whereTheLengthOfALossIsNotKnownAnalyseBeginsWithTheHint() {
        assertThat(twoPlayers("hint / analyse", "454434"))
                .containsPattern("Hint: (\\d \\d) (?s:(?!Option).)*Option \\1: loss in");
    }

    @Test
    void theCoachHasProofsFromTheFirstMove() {
        assertThat(twoPlayers("hint / analyse", ""))
                .containsPattern("Hint: 6 4 .*X wins")
                .contains("Option 6 4: win in 21", "Option 6 3: draw", "Option 6 5: draw", "Option 6 1: loss in");
    }
}
