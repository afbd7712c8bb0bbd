package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.lib.coach.Advice;
import tictactoe.lib.coach.Analysis;
import tictactoe.lib.coach.Coach;
import tictactoe.lib.coach.puzzle.PuzzleSolver;
import tictactoe.lib.coach.puzzle.Verdict;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.threats.WinProver;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Every prover against minimax, on crowded boards of renju where a pass matters. */
class RenjuPassTest {
    private static final int RUNS = Integer.getInteger("runs", 12);
    private static final Rules RULES = Rules.of(7, 7);
    private static final Minimax MINIMAX = new Minimax();

    /** Positions in which a pass is the one best move, and those up to two moves before them. */
    private static final List<Board> BOARDS = boards();

    private static List<Board> boards() {
        Random random = new Random(24);
        Stream<Board> found = Stream.generate(() -> Crowded.board(RULES, Variant.RENJU, 3 + random.nextInt(3), random))
                // X to move, with forbidden cells, as it is slow to look for a pass anywhere else.
                .filter(board -> board.legalCells().size() < board.emptyCells().size())
                .flatMap(board -> towardsAPass(board, 2))
                .distinct()
                .limit(3L * RUNS);
        Board wonByO = Games.setUp("XXOXOXO/XOXOOXX/OXOOXXO/.OOOO.X/XOXXOXO/XXOXOXX/OOXOXOO", 5, Variant.RENJU, Mark.O);
        return Stream.concat(Stream.of(wonByO.after(Cell.PASS)), found).toList();
    }

    private static Stream<Board> towardsAPass(Board board, int depth) {
        if (board.outcome().isOver()) {
            return Stream.empty();
        }
        if (needsAPass(board) && !(board.mustPass() && MINIMAX.score(board) == 0)) {
            return Stream.of(board);
        }
        return depth == 0
                ? Stream.empty()
                : board.legalCells().stream()
                        .map(cell -> towardsAPass(board.play(cell), depth - 1).toList())
                        .filter(later -> !later.isEmpty())
                        .limit(1)
                        .flatMap(later -> Stream.concat(Stream.of(board), later.stream()));
    }

    private static boolean needsAPass(Board board) {
        return board.legalCells().stream().allMatch(cell -> MINIMAX.scoreOf(board, cell) < MINIMAX.score(board));
    }

    private static void assertTrue(Proof proof, Board board) {
        assertThat(proof.outcome())
                .as("%s, %s to move", board, board.toMove())
                .isEqualTo(MINIMAX.value(board))
                .isEqualTo(MINIMAX.value(board.after(proof.move())));
    }

    @Test
    void thePositionsHoldBothAForcedPassAndOneThatSavesTheGame() {
        assertThat(BOARDS)
                .anyMatch(Board::mustPass)
                .anyMatch(board -> !board.mustPass() && needsAPass(board) && MINIMAX.score(board) == 0);
    }

    @Test
    void eachThreatSearchProvesOnlyWinsThatHoldAgainstAPassAndInTheTimeThatItNames() {
        Engine engine = new Engine(Board.init(RULES, Variant.RENJU), 1 << 20);
        WinProver prover = engine.winProver();
        int proved = 0;
        for (Board board : BOARDS) {
            for (Mark attacker : Mark.values()) {
                List<Proof> proofs = Stream.of(
                                prover.byGuide(board, attacker, Budget.ofNodes(2_000)),
                                prover.byBestFirst(board, attacker, Budget.ofNodes(2_000)),
                                engine.mateProver().shortWin(board, attacker, Budget.ofNodes(2_000)),
                                prover.byFours(board, Budget.ofNodes(2_000)),
                                prover.byThreats(board, attacker, Budget.ofNodes(2_000)))
                        .flatMap(Optional::stream)
                        .toList();
                proofs.forEach(proof -> assertTrue(proof, board));
                proved += proofs.size();
                assertThat(proofs).as("%s", board).allMatch(proof -> proof.plies() >= MINIMAX.plies(board));
            }
        }
        assertThat(proved).isPositive();
    }

    @Test
    void theSolversLineIsBestPlayOnBothSides() {
        for (Board board : BOARDS) {
            Solver solver = Solver.of(board, Budget.unlimited(), Solver.Threads.exactly(1), 1 << 22);
            Proof proof = solver.solve().orElseThrow();
            assertTrue(proof, board);
            if (proof.outcome() != Outcome.DRAW) {
                assertThat(solver.line(proof, Duration.ofMinutes(1)).orElseThrow())
                        .hasSize(MINIMAX.plies(board));
            }
        }
    }

    @Test
    void theCoachAndTheTopLevelFindThePass() {
        for (Board board : BOARDS) {
            int best = MINIMAX.score(board);
            Advice hint = Coach.hint(board);
            assertThat(hint.proved()).isEqualTo(MINIMAX.value(board));
            assertThat(MINIMAX.scoreOf(board, hint.move())).as("%s", board).isEqualTo(best);
            assertThat(MINIMAX.scoreOf(board, Level.HARD.move(board, 1, 1))).isEqualTo(best);
            Analysis.Option first = Coach.analyse(board, 1).options().get(0);
            assertThat(first.move().isPass()).isEqualTo(needsAPass(board));
            assertThat(Level.EASY.move(board, 1, 1)).isIn(board.legalMoves());
        }
    }

    /** The solver of a puzzle cannot pass, so the defender never has a pass to answer. */
    @Test
    void aPuzzleIsJudgedAgainstAPassToo() {
        for (Board board :
                BOARDS.stream().filter(board -> !board.passWouldDraw()).toList()) {
            for (int moves = 1; moves <= 4; moves++) {
                boolean inTime = MINIMAX.score(board) != 0 && MINIMAX.plies(board) <= 2 * moves;
                assertThat(PuzzleSolver.winningMove(board, moves).isPresent())
                        .as("%s in %d", board, moves)
                        .isEqualTo(inTime && MINIMAX.score(board) > 0);
                Verdict verdict = PuzzleSolver.verdict(board, moves);
                assertThat(verdict instanceof Verdict.Right).isEqualTo(inTime && MINIMAX.score(board) < 0);
                if (verdict instanceof Verdict.Right right) {
                    assertThat(MINIMAX.scoreOf(board, right.defence())).isEqualTo(MINIMAX.score(board));
                }
            }
        }
    }
}
