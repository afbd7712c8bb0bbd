package tictactoe.core.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.board.CellReading.Found;
import tictactoe.core.board.CellReading.Problem;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

class CellParserTest {
    private static final Rules SMALL = Rules.of(3, 3);
    private static final Rules LARGE = Rules.of(15, 15);
    private static final Cell TWO_THREE = new Cell(2, 3);

    private static Cell cell(String text, Rules rules) {
        return ((Found) CellReading.parse(text, rules)).cell();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 3",
                "2,3",
                "2, 3",
                "2;3",
                "2-3",
                "2 - 3",
                "2.3",
                "(2, 3)",
                "[2][3]",
                "02 03",
                "\t2\t3 \r",
                "\uFEFF2 3",
                "２，３",
                "2　3",
                "2、3",
                "2。3",
                "（2，3）",
                "【2，3】",
                "2–3",
                "“2 3”",
                "c2",
                "C2",
                "Ｃ２",
                "c 2",
                "c-2",
                "二 三",
                "二三",
                "两，三",
                "第二行第三列",
                "2行3列",
                "第三列 第二行",
                "行2列3",
                "二排三列",
                "c列2行"
            })
    void everyUsualFormNamesTheSameCell(String text) {
        assertThat(cell(text, SMALL)).isEqualTo(TWO_THREE);
        assertThat(cell(text, LARGE)).isEqualTo(TWO_THREE);
    }

    @Test
    void everyUnicodeSpaceAndDigitWorks() {
        for (int character = 0; character <= Character.MAX_CODE_POINT; character++) {
            if (Character.isSpaceChar(character) || Character.isWhitespace(character)) {
                String space = Character.toString(character);
                assertThat(cell(space + 2 + space + 3 + space, LARGE)).isEqualTo(TWO_THREE);
            } else if (Character.isDigit(character) && Character.digit(character, 10) == 2) {
                String text = Character.toString(character) + " " + Character.toString(character + 1);
                assertThat(cell(text, LARGE)).isEqualTo(TWO_THREE);
            }
        }
    }

    @Test
    void twoDigitsAreACellOnlyWhereNoSideIsOverNine() {
        assertThat(cell("23", Rules.of(9, 9))).isEqualTo(TWO_THREE);
        assertThat(CellReading.parse("23", Rules.of(3, 10))).isEqualTo(Problem.NEEDS_SEPARATOR);
    }

    @ParameterizedTest
    @CsvSource({"十五 十,15,10", "第十一列第二十行,20,11", "二十六 8,26,8"})
    void chineseNumbersGoPastNine(String text, int row, int column) {
        assertThat(cell(text, LARGE)).isEqualTo(new Cell(row, column));
    }

    @Test
    void noColumnLetterIsSkipped() {
        assertThat(CellReading.parse("j12", LARGE)).isEqualTo(new Found(new Cell(12, 10), true));
    }

    @ParameterizedTest
    @CsvSource({
        "5,ONE_NUMBER",
        "123,ONE_NUMBER",
        "1 2 3,TOO_MANY_NUMBERS",
        "1.5 2,TOO_MANY_NUMBERS",
        "c2 3,TOO_MANY_NUMBERS",
        "abc,NOT_NUMBERS",
        "2 3x,NOT_NUMBERS",
        "c,NOT_NUMBERS",
        "(),NOT_NUMBERS",
        "½,NOT_NUMBERS",
        "十五,ONE_NUMBER",
        "第12行,ONE_NUMBER",
        "十二十,NEEDS_SEPARATOR",
        "一二三,TOO_MANY_NUMBERS",
        "2行3行,NOT_NUMBERS",
        "3列2,NOT_NUMBERS",
        "再来一局,NOT_NUMBERS"
    })
    void eachRefusalHasItsOwnCause(String text, Problem problem) {
        assertThat(CellReading.parse(text, SMALL)).isEqualTo(problem);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0",
                "-1 1",
                "2 -3",
                "2,-3",
                "2 −3",
                "4 4",
                "-11",
                "d1",
                "4294967298 2",
                "123456789012345678901234567890"
            })
    void numbersOutOfRangeStayOffTheBoard(String text) {
        assertThat(CellReading.parse(text, SMALL))
                .isInstanceOfSatisfying(
                        Found.class,
                        found -> assertThat(SMALL.contains(found.cell())).isFalse());
    }
}
