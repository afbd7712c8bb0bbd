package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.coach.Coach;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

class InterruptTest {
    private static final Duration FOR_EVER = Duration.ofDays(1);

    @AfterEach
    void clearTheInterrupt() {
        Thread.interrupted();
    }

    @Test
    void anInterruptSpendsABudgetAndItsPartsWithinAFewNodes() {
        Budget budget = Budget.unlimited();
        Budget part = budget.part(1_000_000);
        part.spend(10);
        Thread.currentThread().interrupt();
        assertThat(Budget.attempt(() -> {
                    part.spend(1_000);
                    return Optional.of("finished");
                }))
                .isEmpty();
        assertThat(budget.nodes()).isBetween(10L, 74L);
        assertThat(budget.isSpent()).isTrue();
    }

    /** The first board is for the exact search, the second for the others. Both take it far longer than this test. */
    @ParameterizedTest
    @CsvSource({"8,8,5", "15,15,5"})
    void anotherThreadStopsTheSolverAndTheInterruptStaysSet(int rows, int columns, int winLength) throws Exception {
        Rules rules = new Rules(rows, columns, winLength);
        Solver solver = Solver.of(Board.init(rules), FOR_EVER, Solver.Threads.exactly(2));
        FutureTask<Boolean> stopped = new FutureTask<>(() -> solver.solve().isEmpty() && Thread.interrupted());
        Thread thread = new Thread(stopped);
        thread.setDaemon(true);
        thread.start();
        while (solver.nodes() < 10_000 && thread.isAlive()) {
            Thread.sleep(1);
        }
        thread.interrupt();
        assertThat(stopped.get(1, TimeUnit.MINUTES)).isTrue();
    }

    @Test
    void everyPlayerStillMovesLegally() {
        Random random = new Random(20);
        Thread.currentThread().interrupt();
        for (int run = 0; run < 60; run++) {
            Rules rules = new Rules(3 + run % 13, 5 + run % 11, 3 + run % 3);
            Board board = Positions.tense(rules, rules.cellCount() * 3 / 4, random);
            for (Level level : Level.values()) {
                assertThat(level.move(board, run, 1)).isIn(board.emptyCells());
            }
            assertThat(Coach.hint(board).move()).isIn(board.emptyCells());
            assertThat(Coach.guess(board)).isIn(board.emptyCells());
            assertThat(Coach.analyse(board, 1).options()).isNotEmpty();
        }
        Board opened = Board.init(Rules.of(15, 15)).play(new Cell(8, 8));
        assertThat(new TimedPlayer(opened, 1 << 16)
                        .move(opened, FOR_EVER, Long.MAX_VALUE)
                        .cell())
                .isIn(opened.emptyCells());
        assertThat(Thread.interrupted()).isTrue();
    }
}
