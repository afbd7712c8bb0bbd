package tictactoe.features.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

class DeadPositionTest {
    /** Tries every order of moves. */
    private static boolean canComplete(Board board, Set<Board> seen) {
        return board.outcome().isOver()
                ? !board.winningCells().isEmpty()
                : seen.add(board) && board.legalMoves().stream().anyMatch(move -> canComplete(board.after(move), seen));
    }

    @ParameterizedTest
    @CsvSource({
        "freestyle,3,3,3",
        "freestyle,4,4,4",
        "standard,4,5,4",
        "renju,5,5,5",
        "misere,4,4,4",
        "gravity,4,5,4",
        "vanishing,3,3,3",
        "ultimate,9,9,3"
    })
    void itAgreesWithTryingEverything(String rule, int rows, int columns, int winLength) {
        Random random = new Random(1);
        Set<Boolean> answers = new HashSet<>();
        for (int game = 0; game < 20; game++) {
            Board board = Board.init(
                    new Rules(rows, columns, winLength), Rule.withId(rule).orElseThrow());
            while (!board.outcome().isOver()) {
                if (board.rule().movesLeft(board) <= 6) {
                    boolean dead = !canComplete(board, new HashSet<>());
                    assertThat(DeadPosition.isProved(board)).as("%s", board).isEqualTo(dead);
                    answers.add(dead);
                }
                board = quietMove(board, random);
            }
        }
        assertThat(answers).containsExactlyInAnyOrder(true, false);
    }

    /** A random one that completes no line, if there is one. */
    private static Board quietMove(Board board, Random random) {
        List<Cell> moves = new ArrayList<>(board.legalCells().isEmpty() ? board.legalMoves() : board.legalCells());
        while (true) {
            Board next = board.after(moves.remove(random.nextInt(moves.size())));
            if (moves.isEmpty() || next.winningCells().isEmpty()) {
                return next;
            }
        }
    }
}
