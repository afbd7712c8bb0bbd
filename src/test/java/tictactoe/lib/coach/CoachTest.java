package tictactoe.lib.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.coach.Analysis.Option;
import tictactoe.lib.coach.puzzle.Puzzle;
import tictactoe.lib.coach.puzzle.PuzzleGenerator;
import tictactoe.lib.engine.Minimax;
import tictactoe.lib.engine.Positions;
import tictactoe.lib.engine.Value;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class CoachTest {
    private static final Rules GOMOKU = Rules.of(15, 15);

    private final Minimax minimax = new Minimax();

    @Test
    void everyClassicHintIsProvedBest() {
        for (Board board : Positions.everyClassic()) {
            Advice advice = Coach.hint(board);
            assertThat(advice.proved()).isEqualTo(minimax.value(board));
            assertThat(minimax.scoreOf(board, advice.move())).isEqualTo(minimax.score(board));
            assertThat(end(advice).outcome())
                    .as("%s", advice)
                    .isEqualTo(minimax.score(board) > 0 ? advice.proved() : Outcome.IN_PLAY);
            if (advice.onlyMove()) {
                assertThat(board.emptyCells())
                        .filteredOn(cell -> minimax.scoreOf(board, cell) >= 0)
                        .containsExactly(advice.move());
            }
        }
    }

    private static Board end(Advice advice) {
        Board board = advice.board();
        for (Cell cell : advice.line()) {
            board = board.play(cell);
        }
        return board;
    }

    @Test
    void everyClassicAnalysisEqualsMinimax() {
        Positions.everyClassic().forEach(this::checkAnalysis);
    }

    @ParameterizedTest
    @CsvSource({"3,4,3,FREESTYLE", "4,4,3,FREESTYLE", "4,4,4,FREESTYLE", "4,5,4,FREESTYLE", "3,5,3,STANDARD"})
    void analysesOfOtherShapesEqualMinimax(int rows, int columns, int winLength, Variant variant) {
        Random random = new Random(7);
        for (int checked = 0; checked < 10; ) {
            Board board = Board.init(new Rules(rows, columns, winLength), variant);
            while (board.emptyCells().size() > 9 && !board.outcome().isOver()) {
                board = board.play(
                        board.emptyCells().get(random.nextInt(board.emptyCells().size())));
            }
            if (!board.outcome().isOver()) {
                checkAnalysis(board);
                checked++;
            }
        }
    }

    private void checkAnalysis(Board board) {
        Analysis analysis = Coach.analyse(board, 1);
        assertThat(analysis.solved()).isTrue();
        assertThat(analysis.options())
                .as("%s", board)
                .containsExactlyInAnyOrderElementsOf(board.emptyCells().stream()
                        .map(move -> new Option(move, plainValue(board, move)))
                        .toList());
        assertThat(analysis.options().stream().map(option -> -minimax.scoreOf(board, option.move())))
                .isSorted();
    }

    /** Plays the game out as minimax would, and counts the winner's moves. */
    private Value plainValue(Board board, Cell move) {
        Board end = board.play(move);
        while (!end.outcome().isOver()) {
            Board now = end;
            end = now.play(now.emptyCells().stream()
                    .filter(cell -> minimax.scoreOf(now, cell) == minimax.score(now))
                    .findFirst()
                    .orElseThrow());
        }
        int moves = (end.markCount() - board.markCount() + 1) / 2;
        return end.outcome()
                .winner()
                .<Value>map(
                        winner -> winner == board.toMove() ? new Value.Win(moves, true) : new Value.Loss(moves, true))
                .orElse(new Value.Draw());
    }

    @Test
    void aLargeBoardsWinsComeFirst() {
        List<Option> won = Coach.analyse(
                        Games.play(GOMOKU, "8,6 1,1 8,7 1,15 8,8 15,1").board(), 1)
                .options();
        assertThat(won.subList(0, 2))
                .containsExactlyInAnyOrder(
                        new Option(new Cell(8, 5), new Value.Win(2, true)),
                        new Option(new Cell(8, 9), new Value.Win(2, true)));
    }

    @Test
    void theNodesGrowWithTheEffort() {
        // All moves but the block lose at once, so only one is searched up to the limits.
        Board board = Games.play(Rules.of(9, 9), "5,3 5,2 5,4 4,4 5,5 3,7 5,6").board();
        Analyser usual = Analyser.of(board);
        Analyser harder = Analyser.of(board);
        new MoveRanking(usual, board, 1).analysis();
        new MoveRanking(harder, board, 2).analysis();
        assertThat(harder.nodes()).isGreaterThan(usual.nodes() * 3 / 2);
    }

    @Test
    void inRenjuOWinsByACellThatXMayNotTake() {
        Map<Cell, Mark> marks = new HashMap<>();
        List.of(new Cell(8, 6), new Cell(8, 7), new Cell(6, 8), new Cell(7, 8), new Cell(13, 13))
                .forEach(cell -> marks.put(cell, Mark.X));
        List.of(new Cell(10, 10), new Cell(11, 11), new Cell(12, 12)).forEach(cell -> marks.put(cell, Mark.O));
        Advice advice = Coach.hint(Board.setUp(GOMOKU, Variant.RENJU, marks, Mark.O));
        assertThat(advice.proved()).isEqualTo(Outcome.O_WINS);
        assertThat(Reason.of(advice.board(), advice.move())).isInstanceOf(Reason.Traps.class);
        assertThat(advice.forbiddenDefence()).contains(new Cell(8, 8));
        assertThat(end(advice).outcome()).isEqualTo(Outcome.O_WINS);

        Board forX = Board.setUp(GOMOKU, Variant.RENJU, marks, Mark.X);
        assertThat(Coach.analyse(forX, 1).options())
                .noneMatch(option -> forX.forbidden(option.move()).isPresent());
        assertThat(ThreatCell.on(forX)).noneMatch(threat -> threat.mark() == Mark.X);
    }

    @Test
    void aWinInUpToFiveMovesIsToldWithItsExactLength() {
        for (int moves = 2; moves <= 5; moves++) {
            Puzzle puzzle = PuzzleGenerator.generate(Rules.of(15, 15), Variant.FREESTYLE, moves, 7, 0)
                    .orElseThrow();
            Board board = puzzle.game().board();
            Advice hint = Coach.hint(board);
            assertThat(hint.win()).as("%s", board).isEqualTo(new Value.Win(moves, true));
            assertThat(hint.line()).as("%s", board).hasSize(2 * moves - 1);
        }
    }
}
