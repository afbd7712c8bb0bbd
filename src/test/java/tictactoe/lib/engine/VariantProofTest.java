package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.core.ProofTable;
import tictactoe.lib.engine.exact.DrawProver;
import tictactoe.lib.engine.exact.ExactProver;
import tictactoe.lib.engine.exact.SearchContext;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Both provers under standard and renju, against plain minimax on the rules' own board. */
class VariantProofTest {
    private static final int RUNS = Integer.getInteger("runs", 60);

    @ParameterizedTest
    @CsvSource({
        "STANDARD,3,8,3,7",
        "STANDARD,4,6,3,7",
        "STANDARD,6,7,4,7",
        "STANDARD,9,9,4,7",
        "RENJU,7,7,5,6",
        "RENJU,9,9,5,6"
    })
    void proofsAndTheirMovesAgreeWithMinimax(Variant variant, int rows, int columns, int winLength, int empty) {
        Rules rules = new Rules(rows, columns, winLength);
        Random random = new Random(31);
        ProofTable table = new ProofTable(1 << 16);
        Engine engine = new Engine(Board.init(rules, variant), 1 << 20);
        TimedPlayer player = new TimedPlayer(Board.init(rules, variant), 1 << 16);
        int provedByThreats = 0;
        int changedByTheRule = 0;
        for (int run = 0; run < RUNS; run++) {
            Board drawn = Crowded.board(rules, variant, empty - random.nextInt(3), random);
            Board board = run % 4 == 0 && drawn.mayPass() ? drawn.after(Cell.PASS) : drawn;
            Minimax minimax = new Minimax();
            ExactProver prover = ExactProver.on(board, new SearchContext(table), Budget.unlimited())
                    .orElseThrow();
            Proof exact = prover.prove().orElseThrow();
            assertTrue(exact, board, minimax);

            Proof optimised = prover.optimise(exact, new SplitMix64(run));
            assertTrue(optimised, board, minimax);
            assertThat(minimax.scoreOf(board, optimised.move())).as("%s", board).isEqualTo(minimax.score(board));
            if (optimised.onlyMove()) {
                assertThat(board.legalMoves())
                        .filteredOn(cell -> minimax.scoreOf(board, cell) == 0)
                        .hasSize(1);
            }

            DrawProver.byPotential(board).ifPresent(draw -> assertTrue(draw, board, minimax));
            Optional<Proof> byThreats = engine.proveAWin(board, Budget.unlimited(), 2_000);
            byThreats.ifPresent(win -> assertTrue(win, board, minimax));
            assertThat(player.move(board, Duration.ofMinutes(1), 200).cell()).isIn(board.legalMoves());

            provedByThreats += byThreats.isPresent() ? 1 : 0;
            changedByTheRule += freestyleValue(board) == exact.outcome() ? 0 : 1;
        }
        assertThat(provedByThreats).isGreaterThanOrEqualTo(RUNS / 20);
        assertThat(changedByTheRule).isGreaterThanOrEqualTo(RUNS / 20);
    }

    private static void assertTrue(Proof proof, Board board, Minimax minimax) {
        assertThat(proof.move()).as("%s, %s to move", board, board.toMove()).isIn(board.legalMoves());
        assertThat(proof.outcome())
                .as("%s, %s to move", board, board.toMove())
                .isEqualTo(minimax.value(board))
                .isEqualTo(minimax.value(board.after(proof.move())));
    }

    private static Outcome freestyleValue(Board board) {
        Map<Cell, Mark> marks = new HashMap<>();
        board.rules().cells().forEach(cell -> marks.compute(cell, (key, none) -> board.at(cell)));
        try {
            Board free = Board.setUp(board.rules(), Variant.FREESTYLE, marks, board.toMove());
            return free.outcome().isOver()
                    ? free.outcome()
                    : ExactProver.on(free, new SearchContext(new ProofTable(1 << 10)), Budget.unlimited())
                            .flatMap(ExactProver::prove)
                            .orElseThrow()
                            .outcome();
        } catch (IllegalArgumentException bothHaveOverlines) {
            return Outcome.IN_PLAY;
        }
    }
}
