package tictactoe.lib.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.lib.coach.puzzle.Puzzle;
import tictactoe.lib.coach.puzzle.PuzzleGenerator;
import tictactoe.lib.coach.puzzle.PuzzleSolver;
import tictactoe.lib.coach.puzzle.Verdict;
import tictactoe.lib.engine.Value;
import tictactoe.lib.engine.twists.TwistMinimax;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

class TwistCoachTest {
    @ParameterizedTest
    @CsvSource({"misere, 3", "gravity, 4"})
    void hintsAndAnalysesAgreeWithMinimax(String rule, int columns) {
        TwistMinimax minimax = new TwistMinimax();
        Random random = new Random(2);
        Game start = Game.start(new Rules(3, columns, 3), Games.twist(rule, "").rule());
        for (int run = 0; run < 2; run++) {
            for (Game turn : Games.playedOut(start, random).turns()) {
                Board board = turn.previous().orElseThrow().board();
                assertThat(minimax.scoreOf(board, Coach.hint(board).move())).isEqualTo(minimax.score(board));
                assertThat(Coach.analyse(board, 1).options())
                        .hasSameSizeAs(board.legalCells())
                        .allSatisfy(option ->
                                assertThat(option.value()).isEqualTo(valueOf(minimax.scoreOf(board, option.move()))));
            }
        }
    }

    private static Value valueOf(int score) {
        int moves = (TwistMinimax.WON - Math.abs(score) + 1) / 2;
        return score == 0 ? new Value.Draw() : score > 0 ? new Value.Win(moves, true) : new Value.Loss(moves, true);
    }

    @Test
    void aReviewOfVanishingProvesEveryPosition() {
        Review review = Coach.review(Games.twist("vanishing", "2,2 1,2 1,1 2,1 3,3"), done -> {});
        assertThat(review.standings()).allMatch(Review.Standing::proved);
        assertThat(review.findings())
                .extracting(Review.Finding::fault)
                .containsExactly(Review.Fault.THREW_A_WIN_FOR_A_DRAW, Review.Fault.THREW_A_DRAW);
    }

    @Test
    void earlyInUltimateTheCoachOnlyGuesses() {
        Board board = Games.twist("ultimate", "5,5").board();
        assertThat(Coach.hint(board).proved()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"misere, 1", "misere, 3", "gravity, 1", "gravity, 3", "vanishing, 2", "ultimate, 2"})
    void aPuzzleIsWonInJustItsLengthAndEveryMoveIsJudgedRightly(String name, int moves) {
        Rule rule = Games.twist(name, "").rule();
        Puzzle puzzle =
                PuzzleGenerator.generate(rule.usualBoard(), rule, moves, 1, 0).orElseThrow();
        Board board = puzzle.game().board();
        assertThat(puzzle.moves()).isEqualTo(moves);
        assertThat(wins(board, puzzle.solver(), 2 * moves - 2)).isFalse();
        for (Cell move : board.legalCells()) {
            Board after = board.play(move);
            if (!after.outcome().isOver()) {
                Verdict verdict = PuzzleSolver.verdict(after, moves - 1);
                assertThat(verdict)
                        .isInstanceOf(
                                wins(after, puzzle.solver(), 2 * moves - 1)
                                        ? Verdict.Right.class
                                        : Verdict.Wrong.class);
                if (verdict instanceof Verdict.Wrong wrong) {
                    assertThat(wins(after.play(wrong.answer()), puzzle.solver(), 2 * moves - 2))
                            .isFalse();
                }
            }
        }
        Game won = PuzzleSolver.solution(puzzle.game(), moves).orElseThrow();
        assertThat(won.outcome()).isEqualTo(Outcome.winFor(puzzle.solver()));
        assertThat(puzzle.movesLeft(won)).isZero();
    }

    private static boolean wins(Board board, Mark solver, int plies) {
        if (board.outcome().isOver() || plies == 0) {
            return board.outcome() == Outcome.winFor(solver);
        }
        return board.toMove() == solver
                ? board.legalCells().stream().anyMatch(move -> wins(board.play(move), solver, plies - 1))
                : board.legalCells().stream().allMatch(move -> wins(board.play(move), solver, plies - 1));
    }
}
