package tictactoe.lib.coach.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class DefenceTest {
    private final PlainMinimax minimax = new PlainMinimax();

    private List<Cell> holding(Board board) {
        return board.legalCells().stream()
                .filter(cell -> board.play(cell).outcome()
                        != Outcome.winFor(board.toMove().opponent()))
                .filter(cell -> !minimax.wins(board.play(cell), Defence.DEPTH))
                .toList();
    }

    @Test
    void onEveryPositionOf3x3TheOnlyDefenceIsThatOfMinimax() {
        for (Game game : Games.everyPosition(Rules.of(3, 3))) {
            Board board = game.board();
            if (!game.isOver() && !minimax.wins(board, Defence.DEPTH)) {
                List<Cell> holding = holding(board);
                assertThat(PuzzleSolver.of(board).onlyDefence(board, Budget.unlimited()))
                        .as("%s", board)
                        .isEqualTo(holding.size() == 1 ? Optional.of(holding.get(0)) : Optional.empty());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "3, 3, 3, freestyle, 20",
        "3, 4, 3, freestyle, 5",
        "3, 5, 3, standard, 3",
        "4, 4, 4, freestyle, 1",
        "3, 3, 3, misere, 5",
        "4, 5, 4, gravity, 3",
        "3, 3, 3, vanishing, 5"
    })
    void minimaxFindsJustTheOneMove(int rows, int columns, int length, String rule, int count) {
        for (int number = 0; number < count; number++) {
            Defence defence = DefenceGenerator.generate(
                            Board.init(
                                    new Rules(rows, columns, length),
                                    Rule.withId(rule).orElseThrow()),
                            1,
                            number)
                    .orElseThrow();
            assertThat(holding(defence.game().board())).containsExactly(defence.move());
            assertThat(defence.game().board().legalCells()).hasSizeGreaterThan(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"FREESTYLE", "RENJU"})
    void onALargeBoardItIsNoPlainBlockAndEveryOtherMoveIsRefuted(Variant variant) {
        Defence defence = DefenceGenerator.generate(Board.init(Rules.of(15, 15), variant), 1, 0)
                .orElseThrow();
        Board board = defence.game().board();
        assertThat(board.legalCells())
                .filteredOn(cell -> PuzzleSolver.winningMove(board.play(cell), Defence.DEPTH)
                        .isEmpty())
                .containsExactly(defence.move());
        assertThat(new PlainThreats(board.play(defence.move())).wins(Defence.DEPTH))
                .isFalse();
        assertThat(board.legalCells())
                .anyMatch(cell -> !cell.equals(defence.move()) && !minimax.wins(board.play(cell), 1));
    }
}
