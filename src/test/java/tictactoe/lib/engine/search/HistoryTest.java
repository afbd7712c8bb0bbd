package tictactoe.lib.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

class HistoryTest {
    private static final int DEPTH = 4 * AlphaBetaSearch.PLY;

    private final Position position = Position.of(Board.init(Rules.of(15, 15)));
    private final History history = new History(position);

    @BeforeEach
    void playAnOpening() {
        for (Cell cell : List.of(new Cell(8, 8), new Cell(7, 9), new Cell(9, 9), new Cell(7, 7))) {
            position.play(Grid.number(cell));
        }
    }

    @Test
    void aCutoffMoveOvertakesTheMoveThatFailedAndNoMoveIsLost() {
        MoveList plain = new MoveList(position);
        List<Integer> before = allMoves(plain);
        for (int sample = 0; sample < 10; sample++) {
            history.recordCutoff(plain, 1, DEPTH);
        }
        assertThat(allMoves(new MoveList(position, history::policy)))
                .containsSubsequence(before.get(1), before.get(0))
                .containsExactlyInAnyOrderElementsOf(before);
    }

    @Test
    void theEstimateSettlesOnWhatSearchesKeepFindingAfterTheseMovesOnly() {
        int found = position.evaluate() + 200;
        for (int sample = 0; sample < 500; sample++) {
            history.recordScore(position.evaluate(), found, TranspositionTable.EXACT, DEPTH);
        }
        assertThat(history.corrected(position.evaluate())).isBetween(found - 5, found);
        position.undo();
        assertThat(history.corrected(position.evaluate())).isEqualTo(position.evaluate());
    }

    @Test
    void aBoundCorrectsOnlyAnEstimateThatBreaksIt() {
        int plain = position.evaluate();
        history.recordScore(position.evaluate(), plain - 300, TranspositionTable.LOWER_BOUND, DEPTH);
        assertThat(history.corrected(position.evaluate())).isEqualTo(plain);
        history.recordScore(position.evaluate(), plain + 300, TranspositionTable.UPPER_BOUND, DEPTH);
        assertThat(history.corrected(position.evaluate())).isEqualTo(plain);
        history.recordScore(position.evaluate(), plain - 300, TranspositionTable.UPPER_BOUND, DEPTH);
        assertThat(history.corrected(position.evaluate())).isLessThan(plain);
    }

    @Test
    void manyDeepUpdatesNeitherOverflowNorAnnounceAWin() {
        MoveList moves = new MoveList(position);
        int first = allMoves(moves).get(0);
        for (int sample = 0; sample < 1_000; sample++) {
            history.recordCutoff(moves, 0, 60 * AlphaBetaSearch.PLY);
            history.recordScore(
                    position.evaluate(), Scores.winAt(5), TranspositionTable.EXACT, 60 * AlphaBetaSearch.PLY);
            assertThat(history.policy(first)).isPositive();
            assertThat(history.corrected(position.evaluate()))
                    .isStrictlyBetween(position.evaluate(), Scores.MAX_ESTIMATE);
        }
    }

    private static List<Integer> allMoves(MoveList moves) {
        moves.fillWithAllReplies();
        return IntStream.range(0, moves.size()).mapToObj(moves::cell).toList();
    }
}
