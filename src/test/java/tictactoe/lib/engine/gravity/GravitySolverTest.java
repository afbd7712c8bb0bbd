package tictactoe.lib.engine.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.twists.TwistMinimax;
import tictactoe.rules.Board;
import tictactoe.rules.Gravity;
import tictactoe.rules.Rules;

class GravitySolverTest {
    @ParameterizedTest
    @CsvSource({"3, 4, 3", "4, 3, 3", "3, 4, 4", "4, 3, 4"})
    void everyPositionOfASmallBoardAgreesWithMinimax(int rows, int columns, int winLength) {
        Rules rules = new Rules(rows, columns, winLength);
        BitLayout layout = new BitLayout(rules);
        GravitySolver solver = new GravitySolver(layout, new BoundTable(0), OpeningBook.EMPTY);
        TwistMinimax minimax = new TwistMinimax();
        minimax.score(Board.init(rules, new Gravity()));
        Set<Long> keys = new HashSet<>();
        Budget all = Budget.unlimited();
        for (Board board : minimax.positions()) {
            GravityPosition position = GravityPosition.of(board, layout);
            int expected = minimax.score(board);
            int plies = TwistMinimax.WON - Math.abs(expected);
            int score = Integer.signum(expected)
                    * GravitySolver.winWith(board.emptyCells().size() - plies + 1);
            assertThat(keys.add(BitLayout.key(position.own(), position.taken())))
                    .isTrue();
            assertThat(solver.moveScoring(position, score + 1, all)).isEmpty();
            assertThat(minimax.scoreOf(
                            board, solver.moveScoring(position, score, all).orElseThrow()))
                    .isEqualTo(expected);
        }
        assertThat(keys).hasSizeGreaterThan(1_000);
    }

    @Test
    void theTableTellsApartKeysWhoseHashesDifferInOneBit() {
        long inverse = SplitMix64.GOLDEN_GAMMA;
        for (int step = 0; step < 5; step++) {
            inverse *= 2 - SplitMix64.GOLDEN_GAMMA * inverse;
        }
        BoundTable table = new BoundTable(0);
        table.store(12_345, -30, 30, 1);
        long entry = table.find(12_345);
        assertThat(new int[] {BoundTable.lower(entry), BoundTable.upper(entry)}).containsExactly(-30, 30);
        for (int bit = 0; bit < Long.SIZE; bit++) {
            assertThat(table.find((12_345 * SplitMix64.GOLDEN_GAMMA ^ 1L << bit) * inverse))
                    .isZero();
        }
    }
}
