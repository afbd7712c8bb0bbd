package tictactoe.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static tictactoe.core.board.Notation.LETTERS;
import static tictactoe.core.board.Notation.ROWS;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.board.CellReading.Found;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Illegal;
import tictactoe.rules.Rules;

class NotationTest {
    private static final Rules LARGE = Rules.of(15, 15);
    private static final Cell I9 = new Cell(7, 9);

    @Test
    void gomokuCountsRowsFromTheBottom() {
        assertThat(List.of(
                        LETTERS.write(I9, LARGE),
                        LETTERS.listed(I9, LARGE),
                        ROWS.write(I9, LARGE),
                        ROWS.listed(I9, LARGE)))
                .containsExactly("i9", "i9", "7 9", "7,9");
        assertThat(LETTERS.read("I9", LARGE)).isEqualTo(new Found(I9, true));
        assertThat(ROWS.read("i7", LARGE)).isEqualTo(new Found(I9, true));
    }

    @Test
    void aTypedRowIsTheOneWithThatLabel() {
        assertThat(LETTERS.rowLabel(7, LARGE)).isEqualTo("9");
        assertThat(LETTERS.read("9 9", LARGE)).isEqualTo(new Found(I9, false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "h8 i9 j10",
                "H8I9J10",
                "h8,i9,j10",
                "h8, i9, j10,",
                "h8_i9_j10",
                "ｈ８、ｉ９、ｊ１０",
                "1. h8 i9\r\n2. j10",
                "1.h8 2.i9 3.j10",
                "8,8 7, 9 6,10"
            })
    void everyUsualListNamesTheSameMoves(String text) {
        TypedMoves list = TypedMoves.read(text, LARGE, LETTERS);
        assertThat(list.cells()).containsExactly(new Cell(8, 8), I9, new Cell(6, 10));
        assertThat(list.unreadable()).isEmpty();
        assertThat(list.lettered()).isEqualTo(!text.startsWith("8"));
    }

    @ParameterizedTest
    @EnumSource
    void aWrittenListReadsBack(Notation notation) throws IllegalMoveException {
        Random random = new Random(1);
        for (int run = 0; run < 100; run++) {
            Rules rules = Games.randomRules(26, random);
            Game played = Games.random(rules, random.nextInt(30), random);
            Game game = played.isOver() ? played : played.pass();
            assertThat(TypedMoves.read(notation.list(game), rules, notation).playOn(Game.start(rules)))
                    .isEqualTo(game);
        }
    }

    @ParameterizedTest
    @CsvSource({"11 what 22,2,", "a1b2a1,3,TAKEN", "11 d1 what,2,OFF_BOARD", "11 21 12 22 13 23,6,GAME_OVER"})
    void theFirstBadMoveIsNamed(String text, int number, Illegal reason) {
        Game start = Game.start(Rules.of(3, 3));
        IllegalMoveException illegal = catchThrowableOfType(
                IllegalMoveException.class,
                () -> TypedMoves.read(text, start.rules(), ROWS).playOn(start));
        assertThat(illegal.item().number()).isEqualTo(number);
        assertThat(illegal.reason().orElse(null)).isEqualTo(reason);
    }
}
