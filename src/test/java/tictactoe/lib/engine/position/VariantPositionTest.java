package tictactoe.lib.engine.position;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.engine.Crowded;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** What proofs read from a {@link Position} under standard and renju, against the rules' own board. */
class VariantPositionTest {
    private static final int RUNS = Integer.getInteger("runs", 60);

    @Test
    void forbiddenCellsKeptUpThroughMovesAndUndosAreThoseOfTheRules() {
        Random random = new Random(32);
        int forbidden = 0;
        int clearedSuspects = 0;
        for (int run = 0; run < RUNS; run++) {
            Rules rules = new Rules(9 + random.nextInt(7), run % 10 == 0 ? 26 : 9 + random.nextInt(7), 5);
            int empty = rules.cellCount() * (55 + random.nextInt(30)) / 100;
            Deque<Board> boards = new ArrayDeque<>(List.of(Crowded.board(rules, Variant.RENJU, empty, random)));
            Position position = Position.of(boards.getFirst());
            for (int step = 0; step < 10; step++) {
                Board board = boards.getFirst();
                List<Cell> legal = board.legalCells();
                assertThat(rules.cells().stream().filter(cell -> position.canPlay(Grid.number(cell))))
                        .as("%s", board)
                        .isEqualTo(legal);
                if (board.toMove() == Mark.X) {
                    forbidden += board.emptyCells().size() - legal.size();
                    clearedSuspects += (int) legal.stream()
                            .map(Grid::number)
                            .filter(cell -> position.isSuspect(cell) && position.threat(0, cell) < Threat.FIVE)
                            .count();
                }
                if (board.outcome().isOver() || (boards.size() > 1 && random.nextInt(3) == 0)) {
                    boards.pop();
                    position.undo();
                } else {
                    Cell move = legal.get(random.nextInt(legal.size()));
                    boards.push(board.play(move));
                    position.play(Grid.number(move));
                }
            }
        }
        assertThat(forbidden).isGreaterThan(500);
        assertThat(clearedSuspects).as("false double threes").isGreaterThan(20);
    }

    @ParameterizedTest
    @CsvSource({"STANDARD,4", "STANDARD,5", "STANDARD,6", "RENJU,5"})
    void fivesAndFoursAreWhatPlayingThemMakes(Variant variant, int winLength) {
        Random random = new Random(33);
        int fours = 0;
        for (int run = 0; run < RUNS; run++) {
            Board board = Crowded.board(new Rules(8, 9, winLength), variant, 20 + random.nextInt(20), random);
            Position position = Position.of(board);
            int mover = position.toMove();
            for (Cell cell : board.legalCells()) {
                int threat = position.threat(mover, Grid.number(cell));
                assertThat(threat == Threat.FIVE)
                        .as("%s %s", board, cell)
                        .isEqualTo(board.play(cell).outcome().winner().isPresent());
                if (!position.threats().has(mover, Threat.FIVE)) {
                    position.play(Grid.number(cell));
                    assertThat(Math.min(2, position.threats().count(mover, Threat.FIVE)))
                            .as("%s %s", board, cell)
                            .isEqualTo(threat == Threat.DOUBLE_FOUR ? 2 : threat >= Threat.FOUR ? 1 : 0);
                    position.undo();
                    fours += threat >= Threat.FOUR ? 1 : 0;
                }
            }
        }
        assertThat(fours).isGreaterThan(RUNS);
    }
}
