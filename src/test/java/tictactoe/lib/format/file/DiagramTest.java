package tictactoe.lib.format.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.lib.format.file.TestFiles.game;
import static tictactoe.lib.format.file.TestFiles.refusal;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.lib.engine.Level;
import tictactoe.lib.format.LoadOptions;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rule;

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
                "X . O ./. X . ./- - - -",
                "X-O-/-X--/----",
                "12.3.2024/X.O./.X../..../1-0",
                " X |   | O |   /---------------/   | X |   |   /---------------/   |   |   |   ",
                " X │   │ O │   /───┼───┼───┼───/   │ X │   │   /───┼───┼───┼───/   │   │   │   ",
                "●┬○┐/├●┼┤/└┴┴┘",
                "Ｘ．Ｏ．/．Ｘ．．/．．．．"
            })
    void aDiagramMayBeDrawnInManyWays(String lines) throws InvalidFileException {
        Game game = game(lines.replace("/", "\r\n"));
        assertThat(game.board()).hasToString("X.O./.X../....");
        assertThat(game.board().toMove()).isEqualTo(Mark.O);
        assertThat(game.moves()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"X to move", "Black to play and win", "Next: X", "黑先"})
    void wordsTellWhoseTurnItIs(String words) throws InvalidFileException {
        assertThat(game(words + "\nX.O\n.X.\n...").board().toMove()).isEqualTo(Mark.X);
    }

    @ParameterizedTest
    @CsvSource({
        "X to move/(X).O/.X./...,WHOSE_TURN",
        "X..O/.X../..O./----,ROW_OR_RULE",
        "X - O/X . ./. O ./. . .,BAD_ROW",
        "X../.O./.../a1 b1,MOVES_OR_NOTE"
    })
    void aDiagramWithTwoReadingsIsRefused(String lines, InvalidFileException.Problem problem) {
        assertThat(refusal(lines.replace('/', '\n')).problem()).isEqualTo(problem);
    }

    private static Game under(String rule, String rows) throws InvalidFileException {
        LoadOptions options =
                new LoadOptions(1, null, null, null, Rule.withId(rule).orElseThrow(), 0, Level.RANDOM);
        return TestFiles.read(rows.replace('/', '\n'), options).round().game();
    }

    @ParameterizedTest
    @CsvSource({"misere,X.O/.X./...", "gravity,......./......./...X.../...O.../..OX.../.XOXO.."})
    void aChosenTwistGoesForADiagram(String rule, String rows) throws InvalidFileException {
        assertThat(under(rule, rows).rule().id()).isEqualTo(rule);
        assertThat(under(rule, rows).board()).hasToString(rows);
    }

    @ParameterizedTest
    @CsvSource({
        "vanishing,X.O/.X./...,TWIST_NEEDS_MOVES",
        "misere,XX./.X./...,TWIST_NO_ORDER",
        "gravity,X../.../...,TWIST_NO_ORDER"
    })
    void aTwistThatCannotGoForADiagramSaysWhy(String rule, String rows, String problem) {
        assertThatThrownBy(() -> under(rule, rows)).hasMessageStartingWith(problem);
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
