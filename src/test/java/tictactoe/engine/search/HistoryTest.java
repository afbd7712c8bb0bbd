package tictactoe.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.engine.position.Grid;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Scores;
import tictactoe.engine.position.Weights;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

class HistoryTest {
    private static final int DEPTH = 4 * AlphaBetaSearch.PLY;

    private final Position position = new Position(Rules.of(15, 15), Weights.shipped());
    private final History history = new History(position);

    @BeforeEach
    void playAnOpening() {
        for (Cell cell : List.of(new Cell(8, 8), new Cell(7, 9), new Cell(9, 9), new Cell(7, 7))) {
            position.play(Grid.number(cell));
        }
    }

    @Test
    void aRefutationOvertakesTheMoveThatFailedAndNoMoveIsLost() {
        MoveList plain = new MoveList(position);
        List<Integer> before = allMoves(plain);
        for (int lesson = 0; lesson < 10; lesson++) {
            history.learnRefutation(plain, 1, DEPTH);
        }
        assertThat(allMoves(new MoveList(position, history::appeal)))
                .containsSubsequence(before.get(1), before.get(0))
                .containsExactlyInAnyOrderElementsOf(before);
    }

    @Test
    void theEstimateSettlesOnWhatSearchesKeepFindingAfterTheseMovesOnly() {
        int found = position.evaluate() + 200;
        for (int lesson = 0; lesson < 500; lesson++) {
            history.learnScore(position.evaluate(), found, TranspositionTable.EXACT, DEPTH);
        }
        assertThat(history.corrected(position.evaluate())).isBetween(found - 5, found);
        position.undo();
        assertThat(history.corrected(position.evaluate())).isEqualTo(position.evaluate());
    }

    @Test
    void aBoundTeachesOnlyIfTheEstimateBreaksIt() {
        int plain = position.evaluate();
        history.learnScore(position.evaluate(), plain - 300, TranspositionTable.AT_LEAST, DEPTH);
        assertThat(history.corrected(position.evaluate())).isEqualTo(plain);
        history.learnScore(position.evaluate(), plain + 300, TranspositionTable.AT_MOST, DEPTH);
        assertThat(history.corrected(position.evaluate())).isEqualTo(plain);
        history.learnScore(position.evaluate(), plain - 300, TranspositionTable.AT_MOST, DEPTH);
        assertThat(history.corrected(position.evaluate())).isLessThan(plain);
    }

    @Test
    void endlessDeepLessonsNeitherOverflowNorAnnounceAWin() {
        MoveList moves = new MoveList(position);
        int first = allMoves(moves).get(0);
        for (int lesson = 0; lesson < 1_000; lesson++) {
            history.learnRefutation(moves, 0, 60 * AlphaBetaSearch.PLY);
            history.learnScore(
                    position.evaluate(), Scores.winAt(5), TranspositionTable.EXACT, 60 * AlphaBetaSearch.PLY);
            assertThat(history.appeal(first)).isPositive();
            assertThat(history.corrected(position.evaluate()))
                    .isStrictlyBetween(position.evaluate(), Scores.MAX_ESTIMATE);
        }
    }

    private static List<Integer> allMoves(MoveList moves) {
        moves.fillWithAllReplies();
        return IntStream.range(0, moves.size()).mapToObj(moves::cell).toList();
    }
}
