package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class SolverTest {
    private static Proof solve(Board board) {
        return solver(board, Budget.unlimited(), 1, 1 << 22).solve().orElseThrow();
    }

    private static Solver solver(Board board, Budget budget, int threads, long bytes) {
        return Solver.of(board, budget, Solver.Threads.exactly(threads), bytes);
    }

    @Test
    void everyClassicPositionHasTheValueOfMinimax() {
        Minimax minimax = new Minimax();
        AlphaBeta baseline = new AlphaBeta(Rules.of(3, 3), 10);
        for (Board board : Positions.everyClassic()) {
            Proof proof = solve(board);
            assertThat(proof.outcome())
                    .as("%s", board)
                    .isEqualTo(minimax.value(board))
                    .isEqualTo(baseline.value(board));
            assertThat(minimax.scoreOf(board, proof.move())).as("%s", board).isEqualTo(minimax.score(board));
        }
    }

    @Test
    void everyClassicWinHasALineOfBestMovesToTheEnd() {
        Minimax minimax = new Minimax();
        for (Board board : Positions.everyClassic()) {
            if (minimax.score(board) != 0) {
                Board position = board;
                for (Cell move : line(board, minimax.value(board))) {
                    assertThat(minimax.scoreOf(position, move))
                            .as("%s", position)
                            .isEqualTo(minimax.score(position));
                    position = position.play(move);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5|4|FREESTYLE|3,3 1,2|X_WINS",
                "15|5|FREESTYLE|8,8 8,9 9,9 1,1 1,15 15,1|X_WINS",
                "15|5|STANDARD|8,8 1,1 8,9 1,15 9,9 15,1 9,8|X_WINS",
                "15|5|RENJU|8,6 10,10 8,7 11,11 6,8 12,12 7,8 15,1 13,13|O_WINS"
            })
    void aLineOnALargerBoardIsLegalAndEndsInTheWin(
            int size, int winLength, Variant variant, String moves, Outcome result) {
        Board board = Games.play(Game.start(new Rules(size, size, winLength), variant), moves)
                .board();
        assertThat(line(board, result)).hasSizeGreaterThan(2);
    }

    /** Checks that it starts with the proof's move, is legal, and ends in the result. */
    private static List<Cell> line(Board board, Outcome result) {
        Solver solver = solver(board, Budget.unlimited(), 1, 1 << 22);
        Proof proof = solver.solve().orElseThrow();
        List<Cell> line = solver.line(proof, Duration.ofHours(1)).orElseThrow();
        Board position = board;
        for (Cell move : line) {
            assertThat(position.whyIllegal(move)).isEmpty();
            position = position.play(move);
        }
        assertThat(position.outcome()).isEqualTo(result);
        assertThat(line).startsWith(proof.move());
        return line;
    }

    @Test
    void aLineThatIsNotProvedInTimeIsNotGuessed() {
        Board board = Games.play(Rules.of(3, 3), "2,2 1,2").board();
        Solver solver = solver(board, Budget.unlimited(), 1, 1 << 22);
        assertThat(solver.line(solver.solve().orElseThrow(), Duration.ZERO)).isEmpty();
    }

    /** Some shapes fit lines in one direction only, and some have more than 64 cells. */
    @Test
    void randomEndgamesOfManyShapesHaveTheValueAndLengthOfMinimax() {
        Random random = new Random(11);
        Set<Outcome> seen = EnumSet.noneOf(Outcome.class);
        for (int run = 0; run < 400; run++) {
            Board board = Positions.tense(Games.randomRules(run % 4 == 0 ? 10 : 5, random), 7, random);
            if (board.emptyCells().size() > 7) {
                continue;
            }
            Minimax minimax = new Minimax();
            Proof proof = solve(board);
            assertThat(proof.outcome()).as("%s %s", board.rules(), board).isEqualTo(minimax.value(board));
            assertThat(minimax.scoreOf(board, proof.move()))
                    .as("%s %s", board.rules(), board)
                    .isEqualTo(minimax.score(board));
            seen.add(proof.outcome());
        }
        assertThat(seen).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({"4,4,3", "4,4,4", "5,5,4", "4,6,4", "6,5,4", "3,9,4", "9,3,4", "6,6,4", "6,6,5", "3,12,5", "7,7,5"})
    void middleGamesHaveTheValueOfAlphaBeta(int rows, int columns, int winLength) {
        Rules rules = new Rules(rows, columns, winLength);
        AlphaBeta oracle = new AlphaBeta(rules, 18);
        Random random = new Random(12);
        for (int run = 0; run < 120; run++) {
            Board board = Positions.tense(rules, 10 + random.nextInt(6), random);
            Proof proof =
                    new Engine(board, 1 << 20).prove(board, Budget.unlimited()).orElseThrow();
            assertThat(proof.outcome())
                    .as("%s", board)
                    .isEqualTo(oracle.value(board))
                    .isEqualTo(oracle.value(board.play(proof.move())));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "3,3,3,DRAW",
        "3,4,3,X_WINS",
        "4,4,3,X_WINS",
        "4,4,4,DRAW",
        "4,6,4,DRAW",
        "4,7,4,DRAW",
        "5,5,4,DRAW",
        "5,5,5,DRAW",
        "6,5,4,X_WINS",
        "5,6,4,X_WINS",
        "6,6,4,X_WINS",
        "6,6,5,DRAW",
        "7,7,5,DRAW"
    })
    void emptyBoardsHaveTheirPublishedValues(int rows, int columns, int winLength, Outcome value) {
        assertThat(solve(Board.init(new Rules(rows, columns, winLength))).outcome())
                .isEqualTo(value);
    }

    @Test
    void largeBoardsAreProvedDrawnOrWonWhereThatIsPlain() {
        assertThat(solve(Board.init(new Rules(26, 26, 20))).outcome()).isEqualTo(Outcome.DRAW);
        assertThat(solve(Board.init(new Rules(26, 26, 3))).outcome()).isEqualTo(Outcome.X_WINS);
        assertThat(solve(Board.init(new Rules(12, 12, 4))).outcome()).isEqualTo(Outcome.X_WINS);
    }

    @ParameterizedTest
    @CsvSource({"3,22,5", "4,20,5", "15,15,9", "26,26,10", "26,3,4"})
    void wideBoardsAreProvedDrawn(int rows, int columns, int winLength) {
        Board board = Board.init(new Rules(rows, columns, winLength));
        assertThat(solver(board, Budget.ofNodes(500_000), 1, 1 << 24).solve().map(Proof::outcome))
                .contains(Outcome.DRAW);
    }

    @Test
    void aFullTableSlowsTheSearchAndNeverEndsIt() {
        Board board = Board.init(new Rules(5, 5, 4));
        Budget roomy = Budget.unlimited();
        Budget cramped = Budget.unlimited();
        solver(board, roomy, 1, 1 << 24).solve();
        assertThat(solver(board, cramped, 1, 1 << 12).solve().map(Proof::outcome))
                .contains(Outcome.DRAW);
        assertThat(cramped.nodes()).isGreaterThan(roomy.nodes());
    }

    /** The threads fight over one lock and a few dozen entries, and each proof outlasts the first turn. */
    @ParameterizedTest
    @CsvSource({"5,5,4,DRAW", "4,7,4,DRAW", "5,10,5,DRAW"})
    void manyThreadsWithATinyTableProveTheSameValues(int rows, int columns, int winLength, Outcome value) {
        Budget leader = Budget.unlimited();
        Solver solver = solver(Board.init(new Rules(rows, columns, winLength)), leader, 4, 1 << 10);
        assertThat(solver.solve().map(Proof::outcome)).contains(value);
        assertThat(solver.nodes()).as("the helpers took part").isGreaterThan(leader.nodes());
    }

    /** X wins here, and no draw is in reach. */
    @Test
    void onAnOpenBoardEveryThreadWorksOnTheWinAndTheFirstCanShowIt() {
        Board board =
                Games.play(Rules.of(15, 15), "8,8 7,9 7,7 9,9 8,9 8,10 6,8 1,1").board();
        for (int helper = 0; helper < 3; helper++) {
            GomokuSolver solver = new GomokuSolver(board, Budget.unlimited(), Solver.Threads.exactly(4), 1 << 24);
            Proof proof = solver.helperSearches(Budget.FIRST_SLICE)
                    .get(helper)
                    .apply(Budget.ofNodes(1_000_000))
                    .orElseThrow();
            assertThat(proof.outcome()).isEqualTo(Outcome.X_WINS);
            Board end = board;
            for (Cell move : solver.line(proof, Duration.ofMinutes(1)).orElseThrow()) {
                end = end.play(move);
            }
            assertThat(end.outcome()).isEqualTo(Outcome.X_WINS);
        }
    }

    @Test
    void byDefaultAShortProofIsThatOfOneThread() {
        Board board = Board.init(new Rules(5, 10, 5));
        Solver one = solver(board, Budget.unlimited(), 1, 1 << 24);
        Solver usual = Solver.of(board, Budget.unlimited(), Solver.Threads.allForALongProof(), 1 << 24);
        assertThat(usual.solve()).isEqualTo(one.solve()).isPresent();
        assertThat(usual.nodes()).isEqualTo(one.nodes());
    }

    @Test
    void aSpentBudgetProvesNothingAndSaysHowFarItGot() {
        Board board = Board.init(new Rules(7, 7, 5));
        Solver shorter = solver(board, Budget.ofNodes(1_000), 1, 1 << 24);
        Solver longer = solver(board, Budget.ofNodes(2_000), 1, 1 << 24);
        assertThat(shorter.solve()).isEqualTo(longer.solve()).isEmpty();
        assertThat(longer.nodes()).isEqualTo(2_000);
        assertThat(shorter.share()).isStrictlyBetween(0.0, longer.share());
        assertThat(longer.share()).isLessThan(1);
    }
}
