package tictactoe.lib.engine.twists;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.lib.engine.Level;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Misere;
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
                Proof proof = judge.solve(board, all).orElseThrow();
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
        assertThat(lead(Level.SEVEN, Level.THREE, Games.twist(rule, "").board()))
                .isGreaterThanOrEqualTo(7);
    }

    /** Wins less losses, in ten games. */
    private static int lead(Level level, Level other, Board start) {
        int lead = 0;
        for (int round = 0; round < 10; round++) {
            Mark stronger = Mark.values()[round % 2];
            Board board = start;
            while (!board.outcome().isOver()) {
                board = board.play((board.toMove() == stronger ? level : other).move(board, 1, round));
            }
            lead += board.outcome() == Outcome.winFor(stronger) ? 1 : board.outcome() == Outcome.DRAW ? 0 : -1;
        }
        return lead;
    }

    @Test
    void inConnectFourHardNeverGivesAwayAResult() {
        Board start = Games.twist("gravity", "").board();
        TwistProver judge = TwistProver.of(start, 16 << 20);
        for (Mark hard : Mark.values()) {
            Board board = start;
            while (!board.outcome().isOver()) {
                Board next = board.play((board.toMove() == hard ? Level.HARD : Level.EIGHT).move(board, 1, 1));
                if (board.toMove() == hard) {
                    assertThat(resultOf(next, judge)).as("%s", board).isEqualTo(resultOf(board, judge));
                }
                board = next;
            }
        }
    }

    private static Outcome resultOf(Board board, TwistProver judge) {
        return board.outcome().isOver()
                ? board.outcome()
                : judge.prove(board, Budget.unlimited()).orElseThrow().outcome();
    }

    @Test
    void onALargeMisereBoardTheLowLevelsDiffer() {
        for (Level level : List.of(Level.FOUR, Level.MEDIUM)) {
            Level below = Level.values()[level.ordinal() - 1];
            assertThat(lead(level, below, Board.init(Rules.of(15, 15), new Misere())))
                    .isGreaterThanOrEqualTo(4);
        }
    }

    /** A twist with no state of its own. */
    private record Plain() implements Rule {
        @Override
        public String id() {
            return "plain";
        }
    }

    @ParameterizedTest
    @CsvSource({"'1,1 2,1 1,2 2,2', 1, 3", "'1,1 2,1 3,3 2,2', 2, 3"})
    void inANewTwistEveryLevelAboveRandomWinsInOneOrElseBlocks(String moves, int row, int column) {
        Board board = Games.play(Game.start(Rules.of(3, 3), new Plain()), moves).board();
        for (Level level : EnumSet.range(Level.EASY, Level.HARD)) {
            for (int seed = 0; seed < 5; seed++) {
                assertThat(level.move(board, seed, 1)).isEqualTo(new Cell(row, column));
            }
        }
    }

    @Test
    void theTreeProvesAShortWin() {
        Board board = Games.twist("gravity", "6,3 5,3 6,4 5,4").board();
        assertThat(Level.SEVEN.move(board, 1, 1)).isIn(new Cell(6, 2), new Cell(6, 5));
    }

    @ParameterizedTest
    @CsvSource({"misere, '1,1'", "gravity, '6,1'"})
    void anInterruptedSearchStillGivesALegalMove(String rule, String moves) {
        Board board = Games.twist(rule, moves).board();
        Thread.currentThread().interrupt();
        Cell move = Level.HARD.move(board, 1, 1);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(move).isIn(board.legalCells());
    }
}
