package tictactoe.format.file;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.format.file.TestFiles.game;
import static tictactoe.format.file.TestFiles.refusal;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

class DiagramTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "X.O./.X../....",
                "x . o ./. x + ./. . . .",
                "X.O.//.X..//..../",
                "Problem 7. O to move.//  a b c d/3 X . O . 3/2 . X . . 2/1 . . . . 1/  a b c d/Good luck!",
                "  +---------+/1 | X . O . |/2 | . X . . |/3 | . . . . |/  +---------+",
                "+---+---+---+---+/| X |   | O |   |/+---+---+---+---+/|   | X |   |   |/+---+---+---+---+/|   |   |   |   |",
                "●┬○┐/├●┼┤/└┴┴┘",
                "Ｘ．Ｏ．/．Ｘ．．/．．．．"
            })
    void aDiagramMayBeDrawnInManyWays(String lines) throws InvalidFileException {
        Game game = game(lines.replace("/", "\r\n"));
        assertThat(game.board()).hasToString("X.O./.X../....");
        assertThat(game.board().toMove()).isEqualTo(Mark.O);
        assertThat(game.moves()).isEmpty();
    }

    @Test
    void theLastMoveTellsWhoseTurnItIs() throws InvalidFileException {
        assertThat(game("(X). O\n. . .\n. . .").board().toMove()).isEqualTo(Mark.O);
    }

    @ParameterizedTest
    @CsvSource({
        "X.O./.X./....,2",
        "X.0./.X../..../....,1",
        "X.O./.X../..../..#.,4",
        "X../.O./...//X../.O./..X,5",
        "9 X../8 .O./7 ...,1"
    })
    void aRowThatDoesNotFitIsNamed(String lines, int line) {
        InvalidFileException refusal = refusal(lines.replace('/', '\n'));
        assertThat(refusal.problem()).isEqualTo(InvalidFileException.Problem.BAD_ROW);
        assertThat(refusal.span().line()).isEqualTo(line);
    }
}
