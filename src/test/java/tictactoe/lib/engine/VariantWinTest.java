package tictactoe.lib.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.threats.WinProver;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Forbidden;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** Wins by threats under standard and renju, on boards too open for minimax. */
class VariantWinTest {
    private static final int RUNS = Integer.getInteger("runs", 25);

    private static Optional<Proof> prove(Board board) {
        return new Engine(board, 1 << 20).proveAWin(board, Budget.unlimited(), 20_000);
    }

    /** At each step every legal defence must leave a proved win, and one of the toughest is played. */
    @ParameterizedTest
    @CsvSource({"STANDARD,5", "RENJU,5"})
    void aProvedWinIsPlayedOutAgainstEveryDefence(Variant variant, int winLength) {
        Rules rules = new Rules(9, 9, winLength);
        Random random = new Random(34);
        int longWins = 0;
        for (int run = 0; run < RUNS; run++) {
            Board board = Crowded.board(rules, variant, 30 + random.nextInt(35), random);
            WinProver prover = new Engine(board, 1 << 22).winProver();
            for (Mark attacker : Mark.values()) {
                Optional<Integer> plies =
                        prover.byThreats(board, attacker, Budget.ofNodes(5_000)).map(Proof::plies);
                if (plies.isPresent()) {
                    assertThat(playOut(prover, board, attacker)).as("%s", board).isEqualTo(Outcome.winFor(attacker));
                    longWins += plies.get() > 4 ? 1 : 0;
                }
            }
        }
        assertThat(longWins).isGreaterThanOrEqualTo(RUNS / 10);
    }

    private static Outcome playOut(WinProver prover, Board start, Mark attacker) {
        Board board = start;
        while (!board.outcome().isOver()) {
            Cell move = board.toMove() == attacker
                    ? prover.byThreats(board, attacker, Budget.ofNodes(1_000_000))
                            .orElseThrow()
                            .move()
                    : toughestDefence(prover, board);
            assertThat(board.forbidden(move)).isEmpty();
            board = board.after(move);
        }
        return board.outcome();
    }

    private static Cell toughestDefence(WinProver prover, Board board) {
        List<Cell> defences = board.legalMoves();
        List<Integer> plies = defences.stream()
                .map(board::after)
                .map(after -> after.outcome().isOver()
                        ? 0
                        : prover.byThreats(after, after.toMove(), Budget.ofNodes(1_000_000))
                                .map(Proof::plies)
                                .orElse(0))
                .toList();
        assertThat(plies).as("%s after %s", board, defences).doesNotContain(0);
        return defences.get(plies.indexOf(Collections.max(plies)));
    }

    @Test
    void oWinsByAFourThatXMayNotBlock() {
        String picture = """
                .........
                .........
                ....X....
                ....X....
                .....XX..
                ...O.....
                ..O......
                .........
                O........""";
        Board renju = Games.setUp(picture, 5, Variant.RENJU, Mark.O);
        Cell four = new Cell(8, 2);
        assertThat(prove(renju).orElseThrow())
                .returns(Outcome.O_WINS, Proof::outcome)
                .returns(four, Proof::move);
        assertThat(new TimedPlayer(renju, 1 << 16)
                        .move(renju, Duration.ofMinutes(1), 2_000)
                        .cell())
                .isEqualTo(four);

        Board lost = renju.play(four);
        assertThat(lost.forbidden(new Cell(5, 5))).contains(Forbidden.DOUBLE_THREE);
        assertThat(new TimedPlayer(lost, 1 << 16)
                        .move(lost, Duration.ofMinutes(1), 2_000)
                        .cell())
                .isIn(lost.legalCells());
        assertThat(prove(Games.setUp(picture, 5, Variant.STANDARD, Mark.O).play(four))
                        .map(Proof::outcome))
                .contains(Outcome.X_WINS);
    }

    /** The mark on 10 7 ends X's four in that row, so 10 8 is allowed, so the three in column 8 is real. */
    @Test
    void aFarMarkThatMakesTheOpenFourForbiddenIsADefence() {
        Board board = Games.setUp("""
                .............
                .............
                ..O..........
                .............
                ....X........
                .....X.......
                ......X......
                ........XX...
                .......X.....
                ..OXXX.......
                .......X.....
                .............
                .............""", 5, Variant.RENJU, Mark.O);
        Cell openFour = new Cell(8, 8);
        Cell far = new Cell(10, 7);
        assertThat(board.play(new Cell(1, 13)).forbidden(openFour)).isEmpty();
        assertThat(board.play(far).forbidden(openFour)).contains(Forbidden.DOUBLE_THREE);

        MoveList replies = new MoveList(Position.of(board));
        replies.fillWithAllReplies();
        assertThat(IntStream.range(0, replies.size()).mapToObj(rank -> Grid.cell(replies.cell(rank))))
                .contains(far);
    }

    /** After O's open four both of its ends would give X an overline, and they are the last cells. */
    @Test
    void anOpenFourWinsAlthoughXIsLeftWithoutALegalCell() {
        Board board = Games.setUp("""
                XXOXOXO
                XOXOOXX
                XXOOXXO
                .OOO..X
                XOXXOXO
                XXOXOXX
                OOXOXOO""", 5, Variant.RENJU, Mark.O);
        assertThat(board.play(new Cell(4, 5)).mustPass()).isTrue();
        assertThat(new Minimax().value(board)).isEqualTo(Outcome.O_WINS);
        assertThat(prove(board).orElseThrow())
                .returns(Outcome.O_WINS, Proof::outcome)
                .returns(new Cell(4, 5), Proof::move);
    }
}
