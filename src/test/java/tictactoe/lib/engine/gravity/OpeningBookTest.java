package tictactoe.lib.engine.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

class OpeningBookTest {
    private static final BitLayout LAYOUT = new BitLayout(OpeningBook.BOARD);

    private final OpeningBook book = OpeningBook.of(OpeningBook.BOARD);

    private int result(GravityPosition position) {
        return book.result(BookBuilder.key(position));
    }

    @Test
    void theMiddleColumnWinsItsNeighboursDrawAndTheOthersLose() {
        assertThat(IntStream.rangeClosed(1, 7)
                        .map(column -> -result(new GravityPosition(0, LAYOUT.bit(new Cell(6, column))))))
                .containsExactly(-1, -1, 0, 1, 0, -1, -1);
    }

    @Test
    void everyResultIsThatOfTheBestMove() {
        for (int marks = 0; marks < OpeningBook.MAX_MARKS; marks++) {
            for (GravityPosition position : BookBuilder.positions(marks).values()) {
                long moves = LAYOUT.playable(position.taken());
                int best = (moves & LAYOUT.threats(position.own(), position.taken())) != 0 ? 1 : -1;
                for (; moves != 0 && best < 1; moves &= moves - 1) {
                    int after = result(position.play(Long.lowestOneBit(moves)));
                    assertThat(after).isNotEqualTo(OpeningBook.UNKNOWN);
                    best = Math.max(best, -after);
                }
                assertThat(result(position)).isEqualTo(best);
            }
        }
    }

    @Test
    void theSolverAgreesWithItsLastPositions() {
        List<GravityPosition> positions =
                List.copyOf(new TreeMap<>(BookBuilder.positions(OpeningBook.MAX_MARKS)).values());
        GravitySolver solver = new GravitySolver(LAYOUT, new BoundTable(0), OpeningBook.EMPTY);
        new Random(1)
                .ints(12, 0, positions.size())
                .mapToObj(positions::get)
                .forEach(position ->
                        assertThat(result(position)).isEqualTo(solver.result(position, Budget.unlimited())));
    }

    @Test
    void aFileGivesBackItsResultsAndNoOthers() {
        OpeningBook small = OpeningBook.decode(OpeningBook.encode(new TreeMap<>(Map.of(1L, -1, 2L, 1, 1L << 48, 0))));
        assertThat(List.of(0L, 1L, 2L, 3L, 1L << 48).stream().map(small::result))
                .containsExactly(OpeningBook.UNKNOWN, -1, 1, OpeningBook.UNKNOWN, 0);
    }

    @Test
    void anotherBoardHasNone() {
        assertThat(OpeningBook.of(new Rules(6, 7, 5))).isSameAs(OpeningBook.EMPTY);
    }
}
