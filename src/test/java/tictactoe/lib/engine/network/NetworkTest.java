package tictactoe.lib.engine.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.Weights;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class NetworkTest {
    private static final Rules GOMOKU = Rules.of(15, 15);

    private final Random random = new Random(14);

    @Test
    void theShippedFilesHaveARowForEachFeatureAndOneForTheOutput() throws IOException {
        assertThat(PlainNetwork.shipped("value.bin").weights)
                .hasSize((ValueFeatures.COUNT - ShapeFeatures.SUMMED + 1) * Network.UNITS);
        assertThat(PlainNetwork.shipped("policy.bin").weights)
                .hasSize((MoveFeatures.COUNT - ShapeFeatures.SUMMED + 1) * Network.UNITS);
    }

    /** The largest board that they serve has the largest sums, so this also shows that none overflows. */
    @ParameterizedTest
    @EnumSource(Variant.class)
    void theEstimateKeptUpMoveByMoveEqualsAPlainOneWorkedOutAfresh(Variant variant) throws IOException {
        PlainNetwork plain = PlainNetwork.shipped("value.bin");
        for (Rules rules : List.of(GOMOKU, new Rules(20, 20, 5), new Rules(3, 22, 5), new Rules(7, 6, 5))) {
            Position position = Position.of(Board.init(rules, variant));
            ValueNetwork network = new ValueNetwork(position, Networks.shipped().value());
            for (int step = 0; step < 2 * rules.cellCount(); step++) {
                int cell = Grid.number(rules.cells().get(random.nextInt(rules.cellCount())));
                if (position.moveCount() > 0 && random.nextInt(5) == 0) {
                    position.undo();
                } else if (position.canPlay(cell) && position.threat(position.toMove(), cell) < Threat.FIVE) {
                    position.play(cell);
                }
                if (random.nextInt(4) == 0) {
                    FeatureList features = new FeatureList();
                    ValueFeatures.addAll(position, features);
                    assertThat(network.estimate())
                            .as("%s at step %d", rules, step)
                            .isEqualTo(Scores.asEstimate(plain.output(features, Scores.ODDS_UNIT)));
                }
            }
        }
    }

    @Test
    void aMovesPolicyEqualsThePlainOne() throws IOException {
        PlainNetwork plain = PlainNetwork.shipped("policy.bin");
        Board board = Games.random(GOMOKU, 60, random).board();
        Position position = Position.of(board);
        PolicyNetwork network = new PolicyNetwork(position, Networks.shipped().policy());
        network.prepare();
        for (Cell cell : board.emptyCells()) {
            FeatureList features = new FeatureList();
            new MoveFeatures(position).addShared(features);
            new MoveFeatures(position).addOwn(Grid.number(cell), features);
            assertThat(network.policy(Grid.number(cell))).isEqualTo(plain.output(features, Weights.POLICY_UNIT));
        }
    }

    @Test
    void aMirrorImageWithTheMarksSwappedIsJudgedTheSame() {
        List<UnaryOperator<Cell>> mirrors =
                List.of(cell -> new Cell(cell.column(), cell.row()), cell -> new Cell(16 - cell.row(), cell.column()));
        for (int run = 0; run < 20; run++) {
            Board board = Games.random(GOMOKU, 10 + 3 * run, random).board();
            assertThat(answers(board, mirrors.get(run % 2), Mark::opponent))
                    .isEqualTo(answers(board, cell -> cell, mark -> mark));
        }
    }

    private static List<Integer> answers(Board board, UnaryOperator<Cell> mirror, UnaryOperator<Mark> colour) {
        Map<Cell, Mark> marks = new HashMap<>();
        GOMOKU.cells().stream()
                .filter(cell -> !board.isFree(cell))
                .forEach(cell -> marks.put(mirror.apply(cell), colour.apply(board.at(cell))));
        Position position = Position.of(Board.setUp(GOMOKU, Variant.FREESTYLE, marks, colour.apply(board.toMove())));
        PolicyNetwork policy = new PolicyNetwork(position, Networks.shipped().policy());
        policy.prepare();
        List<Integer> answers = new ArrayList<>(
                List.of(new ValueNetwork(position, Networks.shipped().value()).estimate()));
        board.emptyCells().forEach(cell -> answers.add(policy.policy(Grid.number(mirror.apply(cell)))));
        return answers;
    }

    @Test
    void theCellsInReachAreTheEmptyOnesBeforeAnEdgeOrTheOpponent() {
        Board board = Games.random(new Rules(26, 26, 5), 150, random).board();
        Position position = Position.of(board);
        for (Cell cell : board.emptyCells()) {
            Mark mark = Mark.values()[random.nextInt(2)];
            for (Direction direction : Direction.values()) {
                assertThat(Crossing.inReach(position, mark.ordinal(), Grid.number(cell), direction.ordinal()))
                        .isEqualTo(walk(board, mark, cell, direction, 1) | walk(board, mark, cell, direction, -1));
            }
        }
    }

    private static int walk(Board board, Mark mark, Cell start, Direction direction, int sign) {
        int cells = 0;
        for (int steps = sign; Math.abs(steps) <= 4; steps += sign) {
            Cell cell = start.step(direction, steps);
            if (!board.rules().contains(cell) || board.at(cell) == mark.opponent()) {
                break;
            }
            cells |= board.isFree(cell) ? 1 << (4 + steps) : 0;
        }
        return cells;
    }

    @Test
    void threeMarksTogetherInTheMiddleStandBetterThanThreeInTheCorners() {
        Board ahead = Games.play(GOMOKU, "8,8 1,1 8,9 1,15 9,8 15,1").board();
        assertThat(new ValueNetwork(Position.of(ahead), Networks.shipped().value()).estimate())
                .isGreaterThan(Scores.ODDS_UNIT);
        Board behind = Games.play(GOMOKU, "1,1 8,8 1,15 8,9 15,1 9,8").board();
        assertThat(new ValueNetwork(Position.of(behind), Networks.shipped().value()).estimate())
                .isLessThan(-Scores.ODDS_UNIT);
    }
}
