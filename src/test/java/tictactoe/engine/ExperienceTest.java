package tictactoe.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

class ExperienceTest {
    private static final int DEPTH = 4 * Search.PLY;

    private final Position position = new Position(Rules.of(15, 15), Weights.shipped());
    private final Experience experience = new Experience(position);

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
            experience.learnRefutation(plain, 1, DEPTH);
        }
        assertThat(allMoves(new MoveList(position, experience::appeal)))
                .containsSubsequence(before.get(1), before.get(0))
                .containsExactlyInAnyOrderElementsOf(before);
    }

    @Test
    void theEstimateSettlesOnWhatSearchesKeepFindingAfterTheseMovesOnly() {
        int found = position.evaluate() + 200;
        for (int lesson = 0; lesson < 500; lesson++) {
            experience.learnScore(found, SearchTable.EXACT, DEPTH);
        }
        assertThat(experience.estimate()).isBetween(found - 5, found);
        position.undo();
        assertThat(experience.estimate()).isEqualTo(position.evaluate());
    }

    @Test
    void aBoundTeachesOnlyIfTheEstimateBreaksIt() {
        int plain = position.evaluate();
        experience.learnScore(plain - 300, SearchTable.AT_LEAST, DEPTH);
        assertThat(experience.estimate()).isEqualTo(plain);
        experience.learnScore(plain + 300, SearchTable.AT_MOST, DEPTH);
        assertThat(experience.estimate()).isEqualTo(plain);
        experience.learnScore(plain - 300, SearchTable.AT_MOST, DEPTH);
        assertThat(experience.estimate()).isLessThan(plain);
    }

    @Test
    void endlessDeepLessonsNeitherOverflowNorAnnounceAWin() {
        MoveList moves = new MoveList(position);
        int first = allMoves(moves).get(0);
        for (int lesson = 0; lesson < 1_000; lesson++) {
            experience.learnRefutation(moves, 0, 60 * Search.PLY);
            experience.learnScore(Eval.winAt(5), SearchTable.EXACT, 60 * Search.PLY);
            assertThat(experience.appeal(first)).isPositive();
            assertThat(experience.estimate()).isStrictlyBetween(position.evaluate(), Eval.MAX_ESTIMATE);
        }
    }

    private static List<Integer> allMoves(MoveList moves) {
        moves.fillWithAllReplies();
        return IntStream.range(0, moves.size()).mapToObj(moves::cell).toList();
    }
}
