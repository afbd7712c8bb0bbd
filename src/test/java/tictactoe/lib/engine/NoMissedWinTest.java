package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.lib.coach.Coach;
import tictactoe.lib.coach.puzzle.PuzzleSolver;
import tictactoe.lib.coach.puzzle.Verdict;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** The searches that promise to miss nothing, against slower ones that try everything. */
class NoMissedWinTest {
    private static final Rules RULES = new Rules(11, 11, 5);

    /** Marks of alternate sides near the centre, with no four on the board. */
    private static Board scattered(Variant variant, int marks, Random random) {
        while (true) {
            Board board = Board.init(RULES, variant);
            while (board.markCount() < marks && !board.outcome().isOver()) {
                Cell cell = new Cell(2 + random.nextInt(9), 2 + random.nextInt(9));
                board = board.whyIllegal(cell).isEmpty() ? board.play(cell) : board;
            }
            if (!board.outcome().isOver() && PuzzleSolver.winningMove(board, 2).isEmpty()) {
                return board;
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void theHintAndHardTakeEveryShortWin(Variant variant) {
        Random random = new Random(21);
        int wins = 0;
        for (int run = 0; run < 150; run++) {
            Board board = scattered(variant, 14 + random.nextInt(24), random);
            Optional<Proof> found = new Engine(board, 1 << 16).shortWin(board);
            if (found.isPresent() && wins++ < 8) {
                int moves = (found.get().plies() + 1) / 2;
                assertThat(PuzzleSolver.winningMove(board, moves - 1))
                        .as("%s", board)
                        .isEmpty();
                assertThat(Coach.hint(board).win()).as("%s", board).isEqualTo(new Value.Win(moves, true));
                assertThat(PuzzleSolver.verdict(board.play(Level.HARD.move(board, 1, 1)), 3))
                        .as("%s", board)
                        .isInstanceOf(Verdict.Right.class);
            }
        }
        assertThat(wins).isGreaterThan(20);
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void aWinByFoursIsFoundExactlyWhereEveryOrderOfFoursFindsOne(Variant variant) {
        Random random = new Random(22);
        int wins = 0;
        for (int run = 0; run < 60; run++) {
            Board board = scattered(variant, 24 + random.nextInt(16), random);
            boolean expected = winsByFours(Position.of(board), new HashSet<>());
            wins += expected ? 1 : 0;
            assertThat(new Engine(board, 1 << 20)
                            .winProver()
                            .byFours(board, Budget.unlimited())
                            .isPresent())
                    .as("%s", board)
                    .isEqualTo(expected);
        }
        assertThat(wins).isBetween(10, 50);
    }

    private static boolean winsByFours(Position position, Set<Long> seen) {
        int attacker = position.toMove();
        boolean wins = position.threats().has(attacker, Threat.FIVE);
        for (int cell = 0; cell < Grid.CELLS && !wins; cell++) {
            if (position.threat(attacker, cell) >= Threat.FOUR) {
                position.play(cell);
                if (!position.threats().has(attacker ^ 1, Threat.FIVE)) {
                    position.play(Tactics.answer(position, Threat.FIVE));
                    wins = seen.add(position.key()) && winsByFours(position, seen);
                    position.undo();
                }
                position.undo();
            }
        }
        return wins;
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void whatTheBestFirstSearchProvesIsTrue(Variant variant) {
        Random random = new Random(23);
        int proved = 0;
        for (int run = 0; run < 400; run++) {
            Board board = Crowded.board(new Rules(8, 8, 5), variant, 14 + random.nextInt(10), random);
            Engine engine = new Engine(board, 1 << 20);
            for (Mark attacker : Mark.values()) {
                Optional<Proof> proof = engine.winProver().byBestFirst(board, attacker, Budget.ofNodes(20_000));
                if (proof.isPresent()) {
                    proved++;
                    Board after = board.play(proof.get().move());
                    Outcome value = after.outcome().isOver()
                            ? after.outcome()
                            : engine.proveExactly(after, Budget.unlimited())
                                    .orElseThrow()
                                    .outcome();
                    assertThat(value).as("%s", board).isEqualTo(Outcome.winFor(attacker));
                }
            }
        }
        assertThat(proved).isGreaterThan(100);
    }
}
