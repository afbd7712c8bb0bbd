package tictactoe.lib.coach.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.engine.mate.WindowCounts;
import tictactoe.lib.engine.mate.WindowIndex;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class PuzzleSolverTest {
    /** {@code -Dpuzzle.rounds=50} makes this a long run. */
    private static final int POSITIONS = 40 * Integer.getInteger("puzzle.rounds", 1);

    @ParameterizedTest
    @CsvSource({
        "4, 4, 3, FREESTYLE, 10, 3",
        "5, 5, 4, FREESTYLE, 8, 4",
        "6, 6, 4, FREESTYLE, 12, 3",
        "4, 7, 4, STANDARD, 8, 4",
        "6, 6, 4, STANDARD, 11, 3",
        "7, 7, 5, RENJU, 7, 4",
        "8, 8, 5, RENJU, 11, 3"
    })
    void findsAWinJustWhereMinimaxDoes(int rows, int columns, int length, Variant variant, int empty, int most) {
        Random random = new Random(1);
        int longWins = 0;
        for (int round = 0; round < POSITIONS; round++) {
            Board board = quietPosition(new Rules(rows, columns, length), variant, empty, random);
            PlainMinimax minimax = new PlainMinimax();
            for (int moves = 2; moves <= most && !board.outcome().isOver(); moves++) {
                Optional<Cell> move = PuzzleSolver.winningMove(board, moves);
                assertThat(move.isPresent())
                        .as("%s, %s in %d", board, board.toMove(), moves)
                        .isEqualTo(minimax.wins(board, moves));
                if (move.isPresent()) {
                    assertThat(minimax.loses(board.play(move.get()), moves - 1)).isTrue();
                    longWins++;
                    break;
                }
            }
        }
        assertThat(longWins).isBetween(1, POSITIONS - 1);
    }

    /** Random marks, often more of one side's, among which nobody has a line or can complete one at once. */
    private static Board quietPosition(Rules rules, Variant variant, int empty, Random random) {
        WindowIndex windows = new WindowIndex(rules);
        while (true) {
            List<Cell> cells = new ArrayList<>(rules.cells());
            Collections.shuffle(cells, random);
            double shareOfX = 0.2 + 0.6 * random.nextDouble();
            Map<Cell, Mark> marks = new HashMap<>();
            WindowCounts x = new WindowCounts(windows, rules.winLength(), variant.overlineWins(Mark.X));
            WindowCounts o = new WindowCounts(windows, rules.winLength(), variant.overlineWins(Mark.O));
            for (Cell cell : cells) {
                Mark first = random.nextDouble() < shareOfX ? Mark.X : Mark.O;
                for (Mark mark : List.of(first, first.opponent())) {
                    if (!marks.containsKey(cell)
                            && place(windows.number(cell), mark == Mark.X ? x : o, mark == Mark.X ? o : x)) {
                        marks.put(cell, mark);
                    }
                }
                if (marks.size() == cells.size() - empty) {
                    return Board.setUp(rules, variant, marks, random.nextBoolean() ? Mark.X : Mark.O);
                }
            }
        }
    }

    private static boolean place(int cell, WindowCounts own, WindowCounts other) {
        own.own(cell, 1);
        if (own.count(1) > 0) {
            own.own(cell, -1);
            return false;
        }
        other.theirs(cell, 1);
        return true;
    }

    @Test
    void oWinsByAFourThatXMayNotBlock() {
        String picture = """
                ........X
                .......O.
                ......O..
                .....O...
                .........
                .XX......
                ...X.....
                ...X.....
                .........
                """;
        assertThat(PuzzleSolver.winningMove(Games.setUp(picture, 5, Variant.RENJU, Mark.O), 2))
                .contains(new Cell(5, 5));
        assertThat(PuzzleSolver.winningMove(Games.setUp(picture, 5, Variant.FREESTYLE, Mark.O), 2))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "XX./OO./X.., 0, 2, 3, WINS",
        "XX./.O./XO., 0, 1, 3, DELAYS",
        "X../.../..., 2, 2, 2, HOLDS",
        "XX./.O./..., 1, 1, 3, BLOCKS",
        "..../.X../..../...., 1, 2, 3, DELAYS"
    })
    void aWrongMoveGetsItsAnswerAndItsReason(String picture, int movesLeft, int row, int column, Verdict.Why why) {
        assertThat(PuzzleSolver.verdict(Games.setUp(picture, 3, Variant.FREESTYLE, Mark.O), movesLeft))
                .isEqualTo(new Verdict.Wrong(new Cell(row, column), why));
    }

    @Test
    void anInterruptedSearchCallsNoMoveWrong() {
        Board board = Board.init(Rules.of(15, 15)).play(new Cell(8, 8));
        Thread.currentThread().interrupt();
        Verdict verdict = PuzzleSolver.verdict(board, 6);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(verdict).isInstanceOf(Verdict.Undecided.class);
    }
}
