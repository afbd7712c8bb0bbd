package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TwistTest {
    @ParameterizedTest
    @MethodSource("tictactoe.rules.Games#twists")
    void randomGamesGoAsInAPlainVersion(Rule rule) {
        Random random = new Random(19);
        for (int run = 0; run < 12; run++) {
            Game whole = Games.playedOut(Games.randomStart(rule, random), random);
            for (Game game : whole.turns()) {
                Board board = game.board();
                PlainTwist plain = new PlainTwist(rule.id(), game.rules(), game.moves());
                assertThat(board.outcome()).as("%s", game).isEqualTo(plain.outcome());
                assertThat(board.toString().replace("/", "").chars())
                        .isEqualTo(game.rules().cells().stream()
                                .map(cell -> (int) plain.at(cell.row(), cell.column()))
                                .toList());
                if (!game.isOver()) {
                    assertThat(board.legalCells()).as("%s", game).isEqualTo(plain.legal());
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            misere    | 2,2                         | 2 | 2 | TAKEN
            gravity   | 6,4                         | 6 | 4 | TAKEN
            gravity   | 6,4                         | 4 | 4 | WOULD_FALL
            gravity   | 6,4 5,4 4,4 3,4 2,4 1,4     | 1 | 4 | COLUMN_FULL
            gravity   | 6,4                         | 6 | 8 | OFF_BOARD
            vanishing | 1,1 1,2 1,3 2,1 2,3 2,2     | 1 | 1 | NOT_YET_VANISHED
            vanishing | 1,1 1,2 1,3 2,1 2,3 2,2     | 1 | 2 | TAKEN
            ultimate  | 1,2                         | 1 | 1 | WRONG_SMALL_BOARD
            ultimate  | 5,5                         | 5 | 5 | TAKEN
            ultimate  | 1,2 1,4 1,3 1,7 1,1         | 2 | 2 | SMALL_BOARD_CLOSED
            """)
    void anIllegalMoveHasItsReasonAndCannotBePlayed(String rule, String moves, int row, int column, Illegal why) {
        Board board = Games.twist(rule, moves).board();
        assertThat(board.whyIllegal(new Cell(row, column))).contains(why);
        assertThatIllegalArgumentException().isThrownBy(() -> board.play(new Cell(row, column)));
    }

    @Test
    void theOldestMarkCompletesNoLine() {
        Game game = Games.twist("vanishing", "1,1 2,1 1,2 2,2 3,3 3,1");
        assertThat(game.board().nextToVanish()).contains(new Cell(1, 1));
        assertThat(game.play(new Cell(1, 3)).board()).hasToString(".XX/OO./O.X");
        assertThat(game.play(new Cell(1, 3)).isOver()).isFalse();
    }

    @Test
    void vanishingIsDrawnAfterFiftyMoves() {
        Game game = Games.twist("vanishing", "");
        List<Cell> ring =
                Games.twist("misere", "1,1 1,2 1,3 2,3 3,3 3,2 3,1 2,1").moves();
        while (!game.isOver()) {
            game = game.play(ring.get(game.moveNumber() % ring.size()));
        }
        assertThat(game.outcome()).isEqualTo(Outcome.DRAW);
        assertThat(game.moveNumber()).isEqualTo(50);
    }

    @Test
    void theSameMarksInAnotherOrderAreAnotherPositionWhereOrderMatters() {
        assertThat(Games.twist("misere", "1,1 2,2 3,3").board())
                .isEqualTo(Games.twist("misere", "3,3 2,2 1,1").board());
        assertThat(Games.twist("vanishing", "1,1 2,2 3,3").board())
                .isNotEqualTo(Games.twist("vanishing", "3,3 2,2 1,1").board());
    }

    @Test
    void ultimateHasItsKnownNumbersOfOpenings() {
        Board start = Games.twist("ultimate", "").board();
        assertThat(List.of(sequences(start, 1), sequences(start, 2), sequences(start, 3)))
                .containsExactly(81, 720, 6_336);
    }

    private static int sequences(Board board, int length) {
        return length == 1
                ? board.legalCells().size()
                : board.legalCells().stream()
                        .mapToInt(cell -> sequences(board.play(cell), length - 1))
                        .sum();
    }

    @Test
    void gravityIsFourInARowWhereThatFits() {
        assertThat(new Gravity().boardOf(15, 15).winLength()).isEqualTo(4);
        assertThat(new Gravity().boardOf(3, 4).winLength()).isEqualTo(4);
        assertThat(new Gravity().boardOf(3, 3).winLength()).isEqualTo(3);
    }

    @Test
    void aTwistIsNeverTakenForAVariantOfGomoku() {
        assertThat(Variant.values()).containsExactly(Variant.FREESTYLE, Variant.STANDARD, Variant.RENJU);
        assertThatIllegalStateException().isThrownBy(Games.twist("misere", "")::variant);
        assertThatIllegalArgumentException().isThrownBy(Games.twist("misere", "")::pass);
    }
}
