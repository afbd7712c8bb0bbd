package tictactoe.lib.coach.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class PuzzleGeneratorTest {
    /** {@code -Dpuzzle.rounds=50} makes this a long run. */
    private static final int ROUNDS = Integer.getInteger("puzzle.rounds", 1);

    private static Puzzle puzzle(Rules rules, Variant variant, int moves, long seed) {
        Puzzle puzzle = PuzzleGenerator.generate(rules, variant, moves, seed, 0).orElseThrow();
        assertThat(puzzle.moves()).isEqualTo(moves);
        assertThat(puzzle.game().isOver()).isFalse();
        return puzzle;
    }

    @ParameterizedTest
    @CsvSource({
        "3, 3, 3, FREESTYLE, 3",
        "3, 4, 3, FREESTYLE, 4",
        "3, 4, 3, STANDARD, 4",
        "4, 4, 4, FREESTYLE, 4",
        "4, 5, 4, STANDARD, 3",
        "5, 5, 5, RENJU, 2"
    })
    void everyMoveOfASmallPuzzleIsJudgedAsByMinimax(int rows, int columns, int length, Variant variant, int most) {
        PlainMinimax minimax = new PlainMinimax();
        for (int moves = 1; moves <= most; moves++) {
            for (int seed = 0; seed < 3 * ROUNDS; seed++) {
                Board board = puzzle(new Rules(rows, columns, length), variant, moves, seed)
                        .game()
                        .board();
                assertThat(minimax.wins(board, moves)).isTrue();
                assertThat(minimax.wins(board, moves - 1)).isFalse();
                assertJudgedAs(minimax, board, moves - 1);
            }
        }
    }

    private static void assertJudgedAs(PlainMinimax minimax, Board board, int left) {
        for (Cell move : board.legalCells()) {
            Board next = board.play(move);
            if (next.outcome().isOver()) {
                continue;
            }
            Verdict verdict = PuzzleSolver.verdict(next, left);
            assertThat(verdict)
                    .as("%s", next)
                    .isInstanceOf(minimax.loses(next, left) ? Verdict.Right.class : Verdict.Wrong.class);
            if (verdict instanceof Verdict.Wrong wrong) {
                assertThat(minimax.wins(next.play(wrong.answer()), left)).isFalse();
            } else if (verdict instanceof Verdict.Right right) {
                Board defended = next.play(right.defence());
                for (int sooner = 1; sooner < left; sooner++) {
                    assertThat(minimax.wins(defended, sooner)).isEqualTo(minimax.loses(next, sooner));
                }
                assertJudgedAs(minimax, defended, left - 1);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "15, 5, FREESTYLE, 5",
        "15, 5, STANDARD, 4",
        "15, 5, RENJU, 4",
        "26, 5, FREESTYLE, 3",
        "9, 4, FREESTYLE, 3",
        "12, 6, STANDARD, 3"
    })
    void aSimpleSearchFindsTheWinOfALargePuzzleAndNoShorterOne(int side, int length, Variant variant, int most) {
        for (int moves = 1; moves <= most; moves++) {
            for (int seed = 0; seed < ROUNDS; seed++) {
                Game game = puzzle(new Rules(side, side, length), variant, moves, seed)
                        .game();
                PlainThreats plain = new PlainThreats(game.board());
                assertThat(plain.wins(moves - 1)).as("%s", game).isFalse();
                assertThat(plain.wins(moves)).as("%s", game).isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"FREESTYLE, 7", "STANDARD, 6", "RENJU, 6"})
    void theLongestDefenceLastsToTheLastMove(Variant variant, int moves) {
        Puzzle puzzle = puzzle(Rules.of(15, 15), variant, moves, 1);
        Game won = PuzzleSolver.solution(puzzle.game(), moves).orElseThrow();
        assertThat(won.outcome()).isEqualTo(Outcome.winFor(puzzle.solver()));
        assertThat(won.board().foul()).isEmpty();
        assertThat(puzzle.movesLeft(won)).isZero();
    }

    @Test
    void aBoardWithNoSuchWinGivesItsLongest() {
        Rules rules = Rules.of(3, 3);
        PlainMinimax minimax = new PlainMinimax();
        int longest = Games.everyPosition(rules).stream()
                .flatMapToInt(game -> IntStream.rangeClosed(1, 5)
                        .filter(moves -> minimax.wins(game.board(), moves))
                        .limit(1))
                .max()
                .orElseThrow();
        assertThat(PuzzleGenerator.generate(rules, Variant.FREESTYLE, 7, 1, 0).map(Puzzle::moves))
                .contains(longest);
    }

    @Test
    void aSeedRepeatsItsSequenceOfPuzzles() {
        assertThat(row(1)).doesNotHaveDuplicates().isEqualTo(row(1)).doesNotContainAnyElementsOf(row(2));
    }

    private static List<Game> row(long seed) {
        PuzzleSeries series = new PuzzleSeries();
        return IntStream.range(0, 5)
                .mapToObj(number -> {
                    Puzzle puzzle = series.next(Rules.of(15, 15), Variant.FREESTYLE, seed, 3)
                            .orElseThrow();
                    series.take(puzzle);
                    return puzzle.game();
                })
                .toList();
    }
}
