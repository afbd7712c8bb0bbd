package tictactoe.features.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tictactoe.lib.engine.Level;
import tictactoe.lib.storage.state.Ladder;
import tictactoe.rules.Board;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

class LadderSearchTest {
    private static Ladder ladder(int rows, int columns, int winLength) {
        return new LadderSearch(Board.init(new Rules(rows, columns, winLength))).find();
    }

    /** Tries every way to play against a level with this seed. */
    private static boolean canBeat(Level level, long seed, Mark person, Board board) {
        if (board.outcome().isOver()) {
            return board.outcome() == Outcome.winFor(person);
        }
        return board.toMove() == person
                ? board.legalCells().stream().anyMatch(cell -> canBeat(level, seed, person, board.play(cell)))
                : canBeat(level, seed, person, board.play(level.move(board, seed, 1)));
    }

    @Test
    void on3x3AWinIsAskedForJustWhereTryingEveryMoveFindsOne() {
        Ladder ladder = ladder(3, 3, 3);
        Board empty = Board.init(Rules.of(3, 3));
        for (Level level : Level.values()) {
            if (level.number() <= ladder.top()) {
                boolean beaten = IntStream.range(0, 3)
                        .anyMatch(seed -> canBeat(level, seed, Mark.X, empty) || canBeat(level, seed, Mark.O, empty));
                assertThat(ladder.goal(level.number()))
                        .as("%s", level)
                        .isEqualTo(beaten ? Ladder.Goal.WIN : Ladder.Goal.DRAW);
            }
        }
        assertThat(ladder.goal(ladder.top())).isEqualTo(Ladder.Goal.DRAW);
    }

    @Test
    void whereTheOpenerWinsTheTopIsToBeBeatenAndPerfectLevelsAreOne() {
        Ladder ladder = ladder(4, 4, 3);
        assertThat(ladder.top()).isEqualTo(6);
        assertThat(ladder.goal(6)).isEqualTo(Ladder.Goal.WIN);
    }

    @Test
    void whereNoLinesCrossBlockingIsNeverBeaten() {
        assertThat(ladder(3, 10, 10).goal(Level.EASY.number())).isEqualTo(Ladder.Goal.DRAW);
    }

    @Test
    void inConnectFourNoLevelPlaysLikeTheNext() {
        Rule gravity = Rule.withId("gravity").orElseThrow();
        assertThat(new LadderSearch(Board.init(gravity.usualBoard(), gravity))
                        .find()
                        .top())
                .isEqualTo(10);
    }

    @Test
    void gomokuHasAllTenLevels() {
        Ladder ladder = ladder(15, 15, 5);
        assertThat(ladder.top()).isEqualTo(10);
        assertThat(ladder.goal(7)).isEqualTo(Ladder.Goal.WIN);
        assertThat(ladder.goal(10)).isEqualTo(Ladder.Goal.WIN_OR_DRAW);
    }
}
