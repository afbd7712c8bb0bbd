package tictactoe.lib.engine.twists;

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
import tictactoe.lib.engine.Level;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Games;
import tictactoe.rules.Gravity;
import tictactoe.rules.Illegal;
import tictactoe.rules.Mark;
import tictactoe.rules.Misere;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Vanishing;

class TwistProverTest {
    private final TwistProver prover = TwistProver.general(16 << 20);
    private final TwistMinimax minimax = new TwistMinimax();

    private Proof solve(Board board) {
        return prover.solve(board, Budget.unlimited()).orElseThrow();
    }

    private static int scoreOf(Board board, Proof proof) {
        int win = TwistMinimax.WON - proof.plies();
        return proof.outcome()
                .winner()
                .map(winner -> winner == board.toMove() ? win : -win)
                .orElse(0);
    }

    private void assertAgreesWithMinimax(Board board) {
        Proof proof = solve(board);
        int score = minimax.score(board);
        assertThat(scoreOf(board, proof)).as("%s", board).isEqualTo(score);
        assertThat(prover.bestMoves(board, proof, Budget.unlimited()))
                .as("%s", board)
                .containsExactlyInAnyOrderElementsOf(board.legalCells().stream()
                        .filter(move -> minimax.scoreOf(board, move) == score)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"misere, 4520", "gravity, 505"})
    void everyPositionOfThreeByThreeAgreesWithMinimax(String rule, int positions) {
        minimax.score(Board.init(Rules.of(3, 3), Games.twist(rule, "").rule()));
        assertThat(minimax.positions()).hasSize(positions).allSatisfy(this::assertAgreesWithMinimax);
    }

    /** Positions repeat here, so minimax goes one ply deeper at a time, over each order of marks at its earliest. */
    @Test
    void everyPositionOfVanishingAgreesWithMinimax() {
        Map<List<Object>, Integer> numbers = new HashMap<>();
        List<Board> boards =
                new ArrayList<>(List.of(Games.twist("vanishing", "").board()));
        List<int[]> successors = new ArrayList<>();
        for (int index = 0; index < boards.size(); index++) {
            Board board = boards.get(index);
            successors.add(
                    board.outcome().isOver()
                            ? new int[0]
                            : board.legalCells().stream()
                                    .map(board::play)
                                    .mapToInt(next ->
                                            numbers.computeIfAbsent(List.of(next.toMove(), next.recentMoves()), key -> {
                                                boards.add(next);
                                                return boards.size() - 1;
                                            }))
                                    .toArray());
        }
        int[][] scores = new int[Vanishing.MAX_MOVES + 1][boards.size()];
        for (int left = 0; left < scores.length; left++) {
            for (int index = 0; index < boards.size(); index++) {
                int best = left == 0 && successors.get(index).length > 0 ? 0 : -TwistMinimax.WON;
                for (int next : left == 0 ? new int[0] : successors.get(index)) {
                    best = Math.max(best, -scores[left - 1][next] + Integer.signum(scores[left - 1][next]));
                }
                scores[left][index] = best;
            }
        }
        assertThat(boards).hasSizeGreaterThan(100_000);
        for (int index = 0; index < boards.size(); index++) {
            Board board = boards.get(index);
            if (!board.outcome().isOver()) {
                assertThat(scoreOf(board, solve(board)))
                        .isEqualTo(scores[board.rule().movesLeft(board)][index]);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"misere, 7", "gravity, 8", "vanishing, 7", "ultimate, 7"})
    void endingsAgreeWithMinimax(String name, int movesLeft) {
        Random random = new Random(3);
        Rule rule = Games.twist(name, "").rule();
        Rules rules = rule instanceof Misere ? Rules.of(4, 4) : rule.usualBoard();
        for (int run = 0; run < 6; ) {
            Board board = Board.init(rules, rule);
            while (!board.outcome().isOver() && rule.movesLeft(board) > movesLeft) {
                board = board.play(Level.EASY.move(board, random.nextLong(), 1));
            }
            if (!board.outcome().isOver()) {
                assertAgreesWithMinimax(board);
                run++;
            }
        }
    }

    /** Odd and even heights, other lengths of line, and boards that fill the whole {@code long}. */
    @ParameterizedTest
    @CsvSource({"6, 7, 4", "7, 8, 4", "5, 6, 4", "4, 4, 3", "3, 16, 4", "15, 4, 4", "20, 3, 4", "6, 9, 5", "5, 3, 5"})
    void theBitboardSearchAgreesWithTheGeneralOne(int rows, int columns, int winLength) {
        Random random = new Random(rows);
        Board start = Board.init(new Rules(rows, columns, winLength), new Gravity());
        TwistProver bitboards = TwistProver.of(start, 0);
        for (int run = 0; run < 25; ) {
            Board board = start;
            int movesLeft = 1 + random.nextInt(16);
            while (!board.outcome().isOver() && board.emptyCells().size() > movesLeft) {
                board = board.play(quietMove(board, random));
            }
            if (!board.outcome().isOver()) {
                Budget all = Budget.unlimited();
                Proof expected = solve(board);
                Proof proof = bitboards.solve(board, all).orElseThrow();
                assertThat(scoreOf(board, proof)).as("%s", board).isEqualTo(scoreOf(board, expected));
                assertThat(bitboards.bestMoves(board, proof, all))
                        .as("%s", board)
                        .containsExactlyInAnyOrderElementsOf(prover.bestMoves(board, expected, all));
                run++;
            }
        }
    }

    /** One that does not end the game, where there is one. */
    private static Cell quietMove(Board board, Random random) {
        List<Cell> moves = new ArrayList<>(board.legalCells());
        Collections.shuffle(moves, random);
        return moves.stream()
                .filter(move -> !board.play(move).outcome().isOver())
                .findFirst()
                .orElse(moves.get(0));
    }

    @Test
    void inMisereOnlyTheCentreHoldsTheDraw() {
        Board start = Games.twist("misere", "").board();
        for (Cell move : start.legalCells()) {
            assertThat(solve(start.play(move)).outcome())
                    .isEqualTo(move.equals(new Cell(2, 2)) ? Outcome.DRAW : Outcome.O_WINS);
        }
    }

    @Test
    void inVanishingAnEdgeWinsWithTheSeventhMove() {
        Board start = Games.twist("vanishing", "").board();
        assertThat(prover.line(start, solve(start), Budget.unlimited()).orElseThrow())
                .hasSize(13);
        for (Cell move : start.legalCells()) {
            assertThat(solve(start.play(move)).outcome())
                    .isEqualTo((move.row() + move.column()) % 2 == 1 ? Outcome.X_WINS : Outcome.DRAW);
        }
    }

    @Test
    void gravityOnFourByFourIsADraw() {
        assertThat(solve(Board.init(Rules.of(4, 4), new Gravity())).outcome()).isEqualTo(Outcome.DRAW);
    }

    @Test
    void aBudgetThatRunsOutGivesNoAnswerOrATrueOne() {
        Board board = Games.twist("vanishing", "1,2").board();
        int unproved = 0;
        int unshortened = 0;
        for (long nodes = 1; nodes < 20_000; nodes += nodes / 8 + 1) {
            TwistProver fresh = TwistProver.general(1 << 20);
            Budget budget = Budget.ofNodes(nodes);
            Proof proof = fresh.solve(board, budget).orElse(null);
            unproved += proof == null ? 1 : 0;
            if (proof != null) {
                assertThat(proof.outcome()).isEqualTo(Outcome.X_WINS);
                assertThat(proof.plies()).isBetween(12, proof.shortest() ? 12 : 49);
                unshortened += proof.shortest() ? 0 : 1;
            }
        }
        assertThat(List.of(unproved, unshortened)).doesNotContain(0);
    }

    /** A twist that has only its rule: the marks of a line count for the side that did not make it, and they fall. */
    private record FallingMisere() implements Rule {
        @Override
        public String id() {
            return "falling";
        }

        @Override
        public Optional<Illegal> whyIllegal(Board board, Cell cell) {
            return new Gravity().whyIllegal(board, cell);
        }

        @Override
        public Mark winner(Mark hasLine) {
            return hasLine.opponent();
        }
    }

    @Test
    void aNewTwistNeedsOnlyItsRule() {
        Board start = Board.init(Rules.of(3, 3), new FallingMisere());
        minimax.score(start);
        assertThat(minimax.positions()).isNotEmpty().allSatisfy(this::assertAgreesWithMinimax);
        assertThat(minimax.scoreOf(start, Level.HARD.move(start, 1, 1))).isEqualTo(minimax.score(start));
    }
}
