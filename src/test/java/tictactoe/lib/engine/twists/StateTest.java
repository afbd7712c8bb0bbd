package tictactoe.lib.engine.twists;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rule;

class StateTest {
    @ParameterizedTest
    @MethodSource("tictactoe.rules.Games#twists")
    void aFastStateFollowsTheBoardThereAndBack(Rule rule) {
        Random random = new Random(7);
        for (int run = 0; run < 10; run++) {
            Game game = Games.randomStart(rule, random);
            State state = State.of(game.board());
            for (Game next : Games.playedOut(game, random).turns()) {
                state.play(state.move(next.lastMove().orElseThrow()));
                assertSame(state, next.board());
                game = next;
            }
            while (game.previous().isPresent()) {
                state.undo(state.move(game.lastMove().orElseThrow()));
                game = game.previous().get();
                assertSame(state, game.board());
            }
        }
    }

    private static void assertSame(State state, Board board) {
        assertThat(state.outcome()).isEqualTo(board.outcome());
        assertThat(state.toMove()).isEqualTo(board.toMove());
        if (!board.outcome().isOver()) {
            State fresh = State.of(board);
            assertThat(cells(state, state::legalMoves)).containsExactlyInAnyOrderElementsOf(board.legalCells());
            assertThat(cells(state, state::candidates)).isEqualTo(cells(fresh, fresh::candidates));
            assertThat(state.movesLeft()).isEqualTo(board.rule().movesLeft(board));
            assertThat(state.key()).isEqualTo(fresh.key());
        }
    }

    @ParameterizedTest
    @MethodSource("tictactoe.rules.Games#twists")
    void aMoveIsLeftOutOnlyBesideAWinOrIfItLoses(Rule rule) {
        Random random = new Random(8);
        int leftOut = 0;
        for (int run = 0; run < 15; run++) {
            for (Game turn :
                    Games.playedOut(Games.randomStart(rule, random), random).turns()) {
                Board board = turn.previous().orElseThrow().board();
                State state = State.of(board);
                List<Cell> kept = cells(state, state::candidates);
                assertThat(kept).isNotEmpty().isSubsetOf(board.legalCells());
                if (!winsWith(board, kept.get(0))) {
                    List<Cell> others = board.legalCells().stream()
                            .filter(cell -> !kept.contains(cell))
                            .toList();
                    assertThat(others).as("%s", board).allMatch(cell -> isWonNow(board.play(cell)));
                    leftOut += others.size();
                }
            }
        }
        assertThat(leftOut).isPositive();
    }

    private static boolean winsWith(Board board, Cell move) {
        return board.play(move).outcome() == Outcome.winFor(board.toMove());
    }

    private static boolean isWonNow(Board board) {
        return board.outcome().isOver()
                ? board.outcome() == Outcome.winFor(board.toMove())
                : board.legalCells().stream().anyMatch(cell -> winsWith(board, cell));
    }

    private static List<Cell> cells(State state, ToIntFunction<int[]> fill) {
        int[] moves = new int[state.rules.cellCount()];
        return Arrays.stream(moves, 0, fill.applyAsInt(moves))
                .mapToObj(state::cell)
                .toList();
    }
}
