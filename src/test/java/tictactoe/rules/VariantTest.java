package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tictactoe.rules.Variant.RENJU;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantTest {
    /** What X would do by playing on the star. */
    private static Optional<Forbidden> judge(String picture) {
        Board board = Games.setUp(picture, 5, RENJU, Mark.X);
        return board.forbidden(
                board.rules().cells().get(picture.replaceAll("[/\n]", "").indexOf('*')));
    }

    @ParameterizedTest
    @CsvSource({"FREESTYLE,X,X_WINS", "STANDARD,X,IN_PLAY", "STANDARD,O,IN_PLAY", "RENJU,X,O_WINS", "RENJU,O,O_WINS"})
    void aRunOfSixDependsOnTheVariant(Variant variant, Mark mark, Outcome outcome) {
        Board before = Games.setUp("MMM.MM./......./.......".replace("M", mark.name()), 5, variant, mark);
        Board after = before.play(new Cell(1, 4));
        assertThat(after.outcome()).isEqualTo(outcome);
        assertThat(after.foul().isPresent()).isEqualTo(variant.restricts(mark));
    }

    @Test
    void exactlyFiveWinsWhateverElseItMakes() {
        Board board = Games.setUp("""
                XXX*XX
                ...X..
                ...X..
                ...X..
                ...X..""", 5, RENJU, Mark.X);
        assertThat(board.play(new Cell(1, 4)).outcome()).isEqualTo(Outcome.X_WINS);
        assertThat(board.play(new Cell(1, 4)).winningCells()).hasSize(5);
    }

    @ParameterizedTest
    @CsvSource({"X.X*X.X..,true", "XX.*X.XX.,true", "XXX.*.XXX,true", "..XX*X...,false", "XX.X*X.X.,false"})
    void twoFoursCanShareALine(String row, boolean forbidden) {
        assertThat(judge(row + "/.........".repeat(2)))
                .isEqualTo(Optional.of(Forbidden.DOUBLE_FOUR).filter(kind -> forbidden));
    }

    @Test
    void twoThreesAreForbiddenOnlyIfBothAreReal() {
        String twoThrees = """
                .........
                .........
                ....X....
                ....X....
                a.XX*.b.c
                .........
                .........""";
        assertThat(judge(twoThrees)).contains(Forbidden.DOUBLE_THREE);
        assertThat(judge(twoThrees.replace('a', 'O'))).contains(Forbidden.DOUBLE_THREE);
        assertThat(judge(twoThrees.replace('a', 'O').replace('b', 'O')))
                .as("no room")
                .isEmpty();
        assertThat(judge(twoThrees.replace('b', 'X'))).as("a four and a three").isEmpty();
    }

    @Test
    void aThreeThatOnlyAForbiddenMoveCompletesIsNotReal() {
        String picture = """
                .....a..
                .....X..
                ....XX..
                ....XX..
                O.XX*...
                .....X..
                ........""";
        assertThat(judge(picture.replace('a', 'X'))).as("by an overline").isEmpty();
        assertThat(judge(picture)).as("by a five").isEmpty();
        assertThat(judge(picture.replace(".....X..", "........"))).contains(Forbidden.DOUBLE_THREE);
    }

    @Test
    void anXWithOnlyForbiddenCellsHasToPass() {
        String picture = "XXX.XX/OOXOOX/XOOXOO";
        assertThat(Games.setUp(picture, 5, RENJU, Mark.X).legalCells()).isEmpty();
        assertThat(Games.setUp(picture, 5, RENJU, Mark.X).outcome()).isEqualTo(Outcome.IN_PLAY);
        assertThat(Games.setUp(picture, 5, RENJU, Mark.X).legalMoves()).containsExactly(Cell.PASS);
        Board passed = Games.setUp(picture, 5, RENJU, Mark.X).after(Cell.PASS);
        assertThat(passed.legalMoves()).containsExactly(new Cell(1, 4), Cell.PASS);
        assertThat(passed.after(Cell.PASS).outcome()).isEqualTo(Outcome.DRAW);
    }

    @Test
    void theCheckAgreesWithTheDefinition() {
        Random random = new Random(13);
        Rules rules = Rules.of(11, 11);
        Map<Forbidden, Integer> found = new EnumMap<>(Forbidden.class);
        for (int run = 0; run < 150; run++) {
            Map<Cell, Mark> marks = new HashMap<>();
            for (int stone = 15 + random.nextInt(35); stone > 0; stone--) {
                marks.put(rules.cells().get(random.nextInt(rules.cellCount())), stone % 8 == 0 ? Mark.O : Mark.X);
            }
            Board board = Board.setUp(rules, RENJU, marks, Mark.X);
            for (Cell cell : board.emptyCells()) {
                assertThat(board.forbidden(cell))
                        .as("%s on %s", cell, board)
                        .isEqualTo(PlainRenju.forbidden(board, cell));
                board.forbidden(cell).ifPresent(kind -> found.merge(kind, 1, Integer::sum));
            }
        }
        assertThat(found.values()).hasSize(3).allMatch(count -> count > 30);
    }

    @Test
    void aSetUpGameCountsItsOwnTurns() {
        Board origin = Games.setUp("XX./.../...", 3, Variant.FREESTYLE, Mark.O);
        Game game = Game.from(origin).pass().play(new Cell(1, 3));
        assertThat(game.outcome()).isEqualTo(Outcome.X_WINS);
        assertThat(game.origin())
                .isEqualTo(origin)
                .isNotEqualTo(game.previous().orElseThrow().board());
        assertThat(game.moveNumber()).isEqualTo(2);
        assertThat(game.moves()).containsExactly(new Cell(1, 3));
    }

    @Test
    void aSetUpLineWinsWhoeverIsToMove() {
        assertThat(Games.setUp("OOO/.../...", 3, Variant.FREESTYLE, Mark.O).outcome())
                .isEqualTo(Outcome.O_WINS);
        assertThatIllegalArgumentException().isThrownBy(() -> Games.setUp("OOO/XXX/...", 3, Variant.FREESTYLE, Mark.X));
        assertThatIllegalArgumentException().isThrownBy(() -> Game.start(Rules.of(3, 3), RENJU));
    }
}
