package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.coach.Advice;
import tictactoe.lib.coach.Coach;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.core.ProofTable;
import tictactoe.lib.engine.exact.ExactProver;
import tictactoe.lib.engine.exact.SearchContext;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Games;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

/** The prover for large boards, against the exact solver on small ones. */
class ForcedWinTest {
    private static Optional<Proof> prove(Board board, long nodes) {
        return new Engine(board, 1 << 20).proveAWin(board, Budget.unlimited(), nodes);
    }

    @ParameterizedTest
    @CsvSource({"4,4,3,13", "5,5,4,17", "4,7,4,20", "6,6,4,26", "3,12,4,24", "7,7,5,28", "8,8,5,36", "8,8,6,30"})
    void whatItProvesIsTrueAndItMissesFewWins(int rows, int columns, int winLength, int empty) {
        Rules rules = new Rules(rows, columns, winLength);
        Random random = new Random(14);
        Engine prover = new Engine(Board.init(rules), 1 << 20);
        ProofTable table = new ProofTable(1 << 20);
        int won = 0;
        int proved = 0;
        for (int run = 0; run < 300; run++) {
            Board board = Positions.tense(rules, empty, random);
            Outcome value = exactValue(board, table);
            won += value == Outcome.DRAW ? 0 : 1;
            Optional<Proof> proof = prover.proveAWin(board, Budget.unlimited(), 20_000);
            if (proof.isPresent()) {
                proved++;
                assertThat(proof.get().outcome())
                        .as("%s", board)
                        .isEqualTo(value)
                        .isEqualTo(exactValue(board.play(proof.get().move()), table));
            }
        }
        assertThat(won).isGreaterThan(30);
        assertThat(proved).as("proofs of %d wins", won).isGreaterThanOrEqualTo(won - 2);
    }

    private static Outcome exactValue(Board board, ProofTable table) {
        return board.outcome().isOver()
                ? board.outcome()
                : ExactProver.on(board, new SearchContext(table), Budget.unlimited())
                        .flatMap(ExactProver::prove)
                        .orElseThrow()
                        .outcome();
    }

    @Test
    void everyMoveThatIsNotListedAsADefenceLosesToADoubleFour() {
        Random random = new Random(15);
        int threatened = 0;
        for (int run = 0; run < 3_000; run++) {
            Rules rules = new Rules(8, 9, 3 + random.nextInt(4));
            Board board = Games.random(rules, 2 + random.nextInt(8 * rules.winLength()), random)
                    .board();
            Position position = Position.of(board);
            int attacker = position.toMove() ^ 1;
            if (board.outcome().isOver()
                    || !Tactics.forcedMoves(position, Threat.FIVE).isEmpty()) {
                continue;
            }
            threatened += position.threats().has(attacker, Threat.DOUBLE_FOUR) ? 1 : 0;
            MoveList replies = new MoveList(position);
            replies.fillWithAllReplies();
            List<Cell> listed = IntStream.range(0, replies.size())
                    .mapToObj(rank -> Grid.cell(replies.cell(rank)))
                    .toList();
            assertThat(listed)
                    .as("%s", board)
                    .containsExactlyInAnyOrderElementsOf(board.emptyCells().stream()
                            .filter(cell -> {
                                position.play(Grid.number(cell));
                                boolean survives = position.threats().has(attacker ^ 1, Threat.FIVE)
                                        || !position.threats().has(attacker, Threat.DOUBLE_FOUR);
                                position.undo();
                                return survives;
                            })
                            .toList());
        }
        assertThat(threatened).isGreaterThan(100);
    }

    @Test
    void aCounterFourCanTurnADoubleThreeIntoALoss() {
        Board unarmed = Games.play(Rules.of(15, 15), "8,6 1,1 8,7 1,15 6,8 15,1 7,8 15,15 8,8")
                .board();
        assertThat(prove(unarmed, 100_000).orElseThrow().outcome()).isEqualTo(Outcome.X_WINS);

        // The same double three, but O has two fours on 14 5.
        Board armed = Games.play(
                        Rules.of(15, 15), "8,6 14,2 8,7 14,3 6,8 14,4 7,8 13,5 14,1 12,5 1,15 11,5 10,5 1,1 8,8")
                .board();
        assertThat(prove(armed, 100_000).orElseThrow().outcome()).isEqualTo(Outcome.O_WINS);
    }

    @Test
    void aProofGoesOnWhereTheGuideSkippedADefence() {
        // The guide announces a win here that one line of defence escapes. X wins all the same.
        Board board = Games.play(
                        Rules.of(15, 15),
                        "7,2 13,3 10,2 13,4 12,6 13,5 13,6 11,6 11,5 10,4 11,4 12,5 10,7 11,3 12,3 9,5 12,2 13,2 13,1"
                                + " 8,7 8,6 6,5 10,9 10,8 7,5 7,4 11,8 12,7 6,4 9,7 8,2 6,2 8,3 9,3 11,10 12,9 9,4 8,4"
                                + " 7,3 5,5 11,11 11,9 12,11 13,12 12,10 14,3 15,2")
                .board();
        assertThat(new Engine(board, 1 << 24)
                        .prove(board, Budget.ofNodes(2_000_000))
                        .map(Proof::outcome))
                .contains(Outcome.X_WINS);
    }

    @Test
    void aForcingLineIsLegalAndEndsInTheLine() {
        Board board = Games.play(Rules.of(20, 20), "10,10 1,1 10,11 1,20 9,12 20,1 8,12 20,20")
                .board();
        Advice advice = Coach.hint(board);
        assertThat(advice.proved()).isEqualTo(Outcome.X_WINS);
        assertThat(advice.line().stream()
                        .reduce(board, Board::play, (one, other) -> one)
                        .outcome())
                .isEqualTo(Outcome.X_WINS);
    }
}
