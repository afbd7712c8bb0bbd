package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Threat;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** What the levels between {@code easy} and {@code hard} see, and what they miss. */
class LadderTest {
    private static final Rules GOMOKU = Rules.of(15, 15);

    private record Turn(Board board, Cell move) {}

    /** The level's turns among the first 60 moves of some games against {@code medium}. */
    private static List<Turn> turns(Level level) {
        List<Turn> turns = new ArrayList<>();
        for (int seed = 0; seed < (level == Level.NINE ? 1 : 6); seed++) {
            Board board = Board.init(GOMOKU, Variant.values()[seed % 3]).play(GOMOKU.centre());
            while (!board.outcome().isOver() && board.markCount() < 60) {
                boolean own = board.toMove() == Mark.values()[seed % 2];
                Cell move = (own ? level : Level.MEDIUM).move(board, seed, 1);
                if (own) {
                    turns.add(new Turn(board, move));
                }
                board = board.play(move);
            }
        }
        return turns;
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"RANDOM", "EASY", "HARD"})
    void anOpenThreeIsAnsweredWhereverItLies(Level level) {
        Random random = new Random(21);
        for (int run = 0; run < (level == Level.NINE ? 8 : 48); run++) {
            Direction direction = Direction.values()[run % 4];
            Cell middle = new Cell(4 + random.nextInt(9), 4 + random.nextInt(9));
            boolean split = run % 8 < 4;
            Mark mover = random.nextBoolean() ? Mark.X : Mark.O;
            List<Cell> line = along(middle, direction, -3, -2, -1, 0, 1, 2, 3);
            Map<Cell, Mark> marks = new HashMap<>();
            for (Mark elsewhere : List.of(mover, mover, mover.opponent())) {
                marks.put(new Cell(1 + random.nextInt(15), random.nextBoolean() ? 1 : 15), elsewhere);
            }
            line.forEach(marks::remove);
            along(middle, direction, split ? -2 : -1, 0, 1).forEach(cell -> marks.put(cell, mover.opponent()));
            Board board = Board.setUp(GOMOKU, Variant.values()[run % 3], marks, mover);
            assertThat(level.move(board, run, 1))
                    .as("%s", board)
                    .isIn(split ? along(middle, direction, -3, -1, 2) : along(middle, direction, -2, 2));
        }
    }

    private static List<Cell> along(Cell start, Direction direction, Integer... steps) {
        return Stream.of(steps).map(count -> start.step(direction, count)).toList();
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"RANDOM", "EASY", "HARD"})
    void inAGameEveryMoveMakesSense(Level level) {
        assertThat(turns(level)).isNotEmpty().allSatisfy(turn -> {
            assertThat(buildsOrBlocksALine(turn)).as("%s", turn).isTrue();
            assertThat(ignoresAnOpenThree(turn)).as("%s", turn).isFalse();
        });
    }

    /** Whether the move is among five cells in a row that hold marks of one side alone. */
    private static boolean buildsOrBlocksALine(Turn turn) {
        for (Direction direction : Direction.values()) {
            for (int start = -4; start <= 0; start++) {
                List<Cell> five = along(turn.move().step(direction, start), direction, 0, 1, 2, 3, 4);
                long sides = five.stream()
                        .filter(cell -> turn.board().at(cell) != null)
                        .map(turn.board()::at)
                        .distinct()
                        .count();
                if (sides == 1 && five.stream().allMatch(GOMOKU::contains)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A four, made or blocked, is more urgent. Against two threats at once it is enough to block one. */
    private static boolean ignoresAnOpenThree(Turn turn) {
        Position position = Position.of(turn.board());
        int mover = position.toMove();
        int move = Grid.number(turn.move());
        int threats = position.threats().count(mover ^ 1, Threat.DOUBLE_FOUR);
        if (threats == 0
                || position.threat(mover, move) >= Threat.FOUR
                || position.threats().has(mover ^ 1, Threat.FIVE)) {
            return false;
        }
        position.play(move);
        return position.threats().count(mover ^ 1, Threat.DOUBLE_FOUR) >= threats;
    }

    @Test
    void levelFourSeesItsOwnOpenThreeOnlyNearTheOpponentsPlay() {
        Board near = Games.play(GOMOKU, "3,3 5,4 3,4 5,5 3,5 15,15").board();
        Board far = Games.play(GOMOKU, "3,3 12,11 3,4 12,12 3,5 15,1").board();
        List<Cell> openFours = List.of(new Cell(3, 2), new Cell(3, 6));
        assertThat(replies(Level.FOUR, near)).isSubsetOf(openFours);
        assertThat(replies(Level.FOUR, far)).allMatch(move -> move.row() > 7);
        assertThat(replies(Level.MEDIUM, far)).isSubsetOf(openFours);
    }

    @Test
    void levelThreeBlocksTheLineThatIsGrowing() {
        Board board = Games.play(GOMOKU, "3,3 3,4 12,11 2,2 12,12").board();
        assertThat(replies(Level.THREE, board)).allMatch(move -> Math.abs(move.row() - 12) <= 1 && move.column() >= 10);
    }

    private static List<Cell> replies(Level level, Board board) {
        return LongStream.range(0, 20)
                .mapToObj(seed -> level.move(board, seed, 1))
                .toList();
    }

    @Test
    void fromLevelSevenUpNoClassicPositionLosesValue() {
        Minimax minimax = new Minimax();
        List<Board> boards = Positions.everyClassic();
        for (int index = 0; index < boards.size(); index += 7) {
            Board board = boards.get(index);
            Level level = List.of(Level.SEVEN, Level.EIGHT, Level.NINE).get(index % 3);
            assertThat(Integer.signum(minimax.scoreOf(board, level.move(board, index, 1))))
                    .as("%s %s", level, board)
                    .isEqualTo(Integer.signum(minimax.score(board)));
        }
    }
}
