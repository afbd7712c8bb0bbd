package tictactoe.lib.engine.position;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class PositionTest {
    @Test
    void patternsKeptUpMoveByMoveEqualAPlainRecount() {
        Random random = new Random(16);
        for (int run = 0; run < 120; run++) {
            Rules shape = Games.randomRules(run % 6 == 0 ? 26 : 9, random);
            Rules rules =
                    run % 2 == 0 ? shape : new Rules(shape.rows(), shape.columns(), Math.min(5, shape.longerSide()));
            Position position = Position.of(Board.init(rules));
            Game game = Game.start(rules);
            for (int step = 0; step < 2 * rules.cellCount(); step++) {
                if (game.isOver() || (game.board().markCount() > 0 && random.nextInt(4) == 0)) {
                    game = game.previous().orElseThrow();
                    position.undo();
                } else {
                    List<Cell> empty = game.board().emptyCells();
                    game = game.play(empty.get(random.nextInt(empty.size())));
                    position.play(Grid.number(game.lastMove().orElseThrow()));
                }
                if (random.nextInt(rules.cellCount()) < 2) {
                    assertRecounted(position, game.board());
                }
            }
        }
    }

    private static void assertRecounted(Position position, Board board) {
        long worth = 0;
        for (Mark mark : Mark.values()) {
            int side = mark.ordinal();
            int[] threats = new int[Threat.COUNT];
            for (Cell cell : board.emptyCells()) {
                int number = Grid.number(cell);
                int[] patterns = Stream.of(Direction.values())
                        .mapToInt(direction -> recount(board, mark, cell, direction))
                        .toArray();
                assertThat(IntStream.range(0, 4)
                                .map(direction -> position.pattern(side, number, direction))
                                .toArray())
                        .as("%s %s %s", board, mark, cell)
                        .isEqualTo(patterns);
                Arrays.sort(patterns);
                assertThat(position.threat(side, number)).isEqualTo(Threat.of(patterns[3], patterns[2]));
                threats[position.threat(side, number)]++;
                int[] table = Weights.SHIPPED.table(
                        mark == board.toMove() ? Weights.Table.MOVER_VALUE : Weights.Table.OPPONENT_VALUE);
                worth += Arrays.stream(Weights.pairsOf(position.shape(side, number)))
                        .map(pair -> table[pair])
                        .sum();
            }
            for (int threat = 1; threat < Threat.COUNT; threat++) {
                assertThat(position.threats().count(side, threat)).isEqualTo(threats[threat]);
            }
        }
        assertThat(position.evaluate())
                .isEqualTo(Weights.SHIPPED.evaluate((int) worth, position.threats(), position.toMove()));
        Position fresh = Position.of(board);
        assertThat(List.of(position.key(), position.check())).containsExactly(fresh.key(), fresh.check());
    }

    /** The patterns that proofs rely on are counted from their definition; the others from a view read cell by cell. */
    private static int recount(Board board, Mark mark, Cell cell, Direction direction) {
        int length = board.rules().winLength();
        Set<Cell> completing = new HashSet<>();
        for (int back = 0; back < length; back++) {
            List<Cell> lacking = IntStream.range(-back, length - back)
                    .mapToObj(steps -> cell.step(direction, steps))
                    .filter(other -> !other.equals(cell) && board.at(other) != mark)
                    .toList();
            if (lacking.isEmpty()) {
                return LinePattern.FIVE;
            }
            if (lacking.size() == 1 && board.isFree(lacking.get(0))) {
                completing.add(lacking.get(0));
            }
        }
        if (!completing.isEmpty()) {
            return completing.size() == 1 ? LinePattern.FOUR : LinePattern.OPEN_FOUR;
        }
        int pattern = LinePattern.shared(length, Variant.FREESTYLE)
                        .ofBoth(view(board, mark, cell, direction), view(board, mark.opponent(), cell, direction))
                & 0xf;
        assertThat(pattern).isLessThan(LinePattern.FOUR);
        return pattern;
    }

    private static long view(Board board, Mark mark, Cell cell, Direction direction) {
        int reach = board.rules().winLength() - 1;
        return IntStream.rangeClosed(-reach, reach)
                .filter(steps ->
                        board.isFree(cell.step(direction, steps)) || board.at(cell.step(direction, steps)) == mark)
                .mapToLong(steps -> 1L << (steps + reach))
                .sum();
    }

    /** The star is the cell in question. */
    @ParameterizedTest
    @CsvSource({
        "..XX*....,11",
        "..X.*X...,10",
        ".OXX*....,8",
        "X.X.*....,8",
        "...X*....,7",
        "..OX*....,3",
        ".OX.*XO..,0",
        "X.XX*.X..,13",
        "....*....,2"
    })
    void patternsHaveTheirUsualNames(String line, int pattern) {
        Map<Cell, Mark> marks = new HashMap<>();
        for (int index = 0; index < line.length(); index++) {
            if (Character.isLetter(line.charAt(index))) {
                marks.put(new Cell(1, index + 1), Mark.valueOf(line.substring(index, index + 1)));
            }
        }
        Position position = Position.of(Board.setUp(new Rules(3, 9, 5), Variant.FREESTYLE, marks, Mark.X));
        assertThat(position.pattern(0, line.indexOf('*'), 0)).isEqualTo(pattern);
    }
}
