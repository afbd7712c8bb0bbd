package tictactoe.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.coach.Review.Fault;
import tictactoe.engine.Minimax;
import tictactoe.engine.Positions;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rules;

class CoachTest {
    private final Minimax minimax = new Minimax();

    @Test
    void everyClassicHintIsProvedBestAndItsReasonIsTrue() {
        Set<Reason> given = EnumSet.noneOf(Reason.class);
        for (Board board : Positions.everyClassic()) {
            Advice advice = Coach.hint(board);
            assertThat(advice.proved()).isEqualTo(minimax.value(board));
            assertThat(minimax.scoreOf(board, advice.move())).isEqualTo(minimax.score(board));
            assertThat(isTrue(advice.reason(), board, advice.move()))
                    .as("%s %s", board, advice)
                    .isTrue();
            Board end = board;
            for (Cell cell : advice.line()) {
                end = end.play(cell);
            }
            assertThat(end.outcome())
                    .as("%s %s", board, advice)
                    .isEqualTo(minimax.score(board) > 0 ? advice.proved() : Outcome.IN_PLAY);
            given.add(advice.reason());
        }
        assertThat(given)
                .contains(
                        Reason.WINS_NOW,
                        Reason.BLOCKS_ROW,
                        Reason.BLOCKS_ANTIDIAGONAL,
                        Reason.TWO_THREATS,
                        Reason.ONLY_DRAW,
                        Reason.THREAT,
                        Reason.HOLDS_THE_DRAW);
    }

    private boolean isTrue(Reason reason, Board board, Cell move) {
        Mark mover = board.toMove();
        Set<Cell> mine = cellsOf(board, mover);
        Set<Cell> theirs = cellsOf(board, mover.opponent());
        Board after = board.play(move);
        return switch (reason) {
            case WINS_NOW -> after.outcome() == Outcome.winFor(mover);
            case BLOCKS_ROW -> completes(theirs, move, Direction.ROW);
            case BLOCKS_COLUMN -> completes(theirs, move, Direction.COLUMN);
            case BLOCKS_DIAGONAL -> completes(theirs, move, Direction.DIAGONAL);
            case BLOCKS_ANTIDIAGONAL -> completes(theirs, move, Direction.ANTIDIAGONAL);
            case TWO_THREATS -> threats(board, mine, move) >= 2;
            case THREAT -> threats(board, mine, move) == 1;
            case STOPS_TWO_THREATS -> canFork(board, theirs) && !canFork(after, theirs);
            case ONLY_DRAW ->
                board.emptyCells().size() > 1
                        && board.emptyCells().stream()
                                .allMatch(cell ->
                                        Integer.signum(minimax.scoreOf(board, cell)) == (cell.equals(move) ? 0 : -1));
            case FORCES_A_WIN -> minimax.scoreOf(board, move) > 0;
            case HOLDS_THE_DRAW -> minimax.scoreOf(board, move) == 0;
            case RESISTS -> minimax.score(board) < 0;
            default -> false;
        };
    }

    private static Set<Cell> cellsOf(Board board, Mark mark) {
        return board.rules().cells().stream()
                .filter(cell -> board.at(cell) == mark)
                .collect(Collectors.toSet());
    }

    private static boolean completes(Set<Cell> held, Cell cell, Direction direction) {
        return IntStream.rangeClosed(-2, 2)
                        .filter(steps -> held.contains(cell.step(direction, steps)))
                        .count()
                == 2;
    }

    private static long threats(Board board, Set<Cell> held, Cell move) {
        Set<Cell> more = new HashSet<>(held);
        more.add(move);
        return board.emptyCells().stream()
                .filter(cell -> !cell.equals(move)
                        && Stream.of(Direction.values()).anyMatch(direction -> completes(more, cell, direction)))
                .count();
    }

    private static boolean canFork(Board board, Set<Cell> held) {
        return board.emptyCells().stream().anyMatch(cell -> threats(board, held, cell) >= 2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "8,6 1,1 8,7 1,15 8,8 15,1|8,9|OPEN_FOUR", "8,6 1,1 8,7 1,15 8,8|8,9|BLOCKS_OPEN_THREE",
                        "8,6 1,1 8,7 1,15|8,8|OPEN_THREE",
                "8,6 8,5 8,7 1,15 8,8 15,1|8,9|FOUR", "8,6 8,5 8,7 1,15 8,8 15,1 7,9 1,1 6,9 15,15|8,9|FOUR_AND_THREE",
                        "8,6 1,1|12,12|LOOKS_BEST"
            })
    void gomokuShapesHaveTheirNames(String moves, String move, Reason reason) {
        Game game = Games.play(Rules.of(15, 15), moves + " " + move);
        assertThat(Reason.of(
                        game.previous().orElseThrow().board(), game.lastMove().orElseThrow(), null))
                .isEqualTo(reason);
    }

    @Test
    void aClassicReviewFindsJustTheMovesThatLostValue() {
        Random random = new Random(19);
        for (int run = 0; run < 200; run++) {
            Game game = Games.random(Rules.of(3, 3), 1 + random.nextInt(9), random);
            Review review = Review.of(game, done -> {});
            assertThat(review.unjudged()).isEmpty();
            assertThat(review.findings().stream().map(Review.Finding::after))
                    .containsExactlyElementsOf(game.history().stream()
                            .filter(after -> minimax.value(after.board())
                                    != minimax.value(
                                            after.previous().orElseThrow().board()))
                            .toList());
            for (Review.Finding finding : review.findings()) {
                Board before = finding.after().previous().orElseThrow().board();
                assertThat(minimax.scoreOf(before, finding.better().move())).isEqualTo(minimax.score(before));
                assertThat(finding.fault())
                        .isEqualTo(
                                minimax.score(before) == 0
                                        ? Fault.THREW_A_DRAW
                                        : minimax.score(finding.after().board()) == 0
                                                ? Fault.THREW_A_WIN_FOR_A_DRAW
                                                : Fault.THREW_A_WIN_FOR_A_LOSS);
            }
        }
    }

    @Test
    void aLargeReviewFindsTheBlunderAndOwnsUpToTheRest() {
        List<Integer> progress = new ArrayList<>();
        Review review = Review.of(Games.play(Rules.of(15, 15), "8,8 7,8 8,7 7,7 8,6 1,1 8,9 8,5 8,10"), progress::add);
        assertThat(progress).hasSize(9).endsWith(9);
        assertThat(review.unjudged()).contains(1).doesNotContain(6, 7, 8, 9);
        Review.Finding last = review.findings().get(review.findings().size() - 1);
        assertThat(last.after().lastMove()).contains(new Cell(1, 1));
        assertThat(last.better().reason()).isEqualTo(Reason.BLOCKS_OPEN_THREE);
        assertThat(last.punishment().reason()).isEqualTo(Reason.OPEN_FOUR);
    }
}
