package tictactoe.engine.twists;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.engine.Level;
import tictactoe.engine.core.Budget;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

class TwistPlayerTest {
    @ParameterizedTest
    @CsvSource({"misere, 3, 3, 3", "vanishing, 3, 3, 3", "gravity, 4, 5, 4", "gravity, 5, 4, 4", "gravity, 4, 5, 3"})
    void hardIsPerfectOnSmallBoards(String rule, int rows, int columns, int winLength) {
        TwistProver judge = TwistProver.general(8 << 20);
        Random random = new Random(5);
        for (int run = 0; run < 3; run++) {
            Game start = Game.start(
                    new Rules(rows, columns, winLength), Games.twist(rule, "").rule());
            for (Game turn : Games.playedOut(start, random).turns()) {
                Board board = turn.previous().orElseThrow().board();
                Budget all = Budget.unlimited();
                TwistProof proof = judge.solve(board, all).orElseThrow();
                assertThat(Level.HARD.move(board, run, 1)).isIn(judge.bestMoves(board, proof, all));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tictactoe.rules.Games#twists")
    void everyLevelPlaysALegalMoveThatFollowsFromTheSeed(Rule rule) {
        Board board = Board.init(rule.usualBoard(), rule);
        board = board.play(board.legalCells().get(1));
        for (Level level : Level.values()) {
            assertThat(level.move(board, 4, 1)).isIn(board.legalCells()).isEqualTo(level.move(board, 4, 1));
        }
    }

    @ParameterizedTest
    @CsvSource({"gravity", "ultimate"})
    void morePlayoutsWin(String rule) {
        int lead = 0;
        for (int round = 0; round < 10; round++) {
            Mark stronger = Mark.values()[round % 2];
            Board board = Games.twist(rule, "").board();
            while (!board.outcome().isOver()) {
                board = board.play((board.toMove() == stronger ? Level.SEVEN : Level.THREE).move(board, 1, round));
            }
            lead += board.outcome() == Outcome.winFor(stronger) ? 1 : board.outcome() == Outcome.DRAW ? 0 : -1;
        }
        assertThat(lead).isGreaterThanOrEqualTo(7);
    }

    @Test
    void theTreeProvesAShortWin() {
        Board board = Games.twist("gravity", "6,3 5,3 6,4 5,4").board();
        assertThat(Level.SEVEN.move(board, 1, 1)).isIn(new Cell(6, 2), new Cell(6, 5));
    }

    @Test
    void anInterruptedSearchStillGivesALegalMove() {
        Board board = Games.twist("misere", "1,1").board();
        Thread.currentThread().interrupt();
        Cell move = Level.HARD.move(board, 1, 1);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(move).isIn(board.legalCells());
    }
}
