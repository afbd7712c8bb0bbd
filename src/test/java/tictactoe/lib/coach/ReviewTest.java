package tictactoe.lib.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.text.Language;
import tictactoe.lib.coach.Review.Fault;
import tictactoe.lib.coach.Review.Finding;
import tictactoe.lib.engine.Level;
import tictactoe.lib.engine.Minimax;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class ReviewTest {
    private static final Rules GOMOKU = Rules.of(15, 15);

    private static Review review(Game game) {
        return Coach.review(game, done -> {});
    }

    private static Finding turningPoint(Review review) {
        List<Finding> found =
                review.findings().stream().filter(Finding::turningPoint).toList();
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    @Test
    void aClassicReviewFindsJustTheMovesThatLostValue() {
        Minimax minimax = new Minimax();
        Random random = new Random(19);
        for (int run = 0; run < 200; run++) {
            Game game = Games.random(Rules.of(3, 3), 1 + random.nextInt(9), random);
            Review review = review(game);
            assertThat(review.isFlawless()).isEqualTo(review.findings().isEmpty());
            assertThat(review.findings().stream().map(Finding::after))
                    .containsExactlyElementsOf(game.history().stream()
                            .filter(after -> minimax.value(after.board())
                                    != minimax.value(
                                            after.previous().orElseThrow().board()))
                            .toList());
            for (Finding finding : review.findings()) {
                Board before = finding.before().board();
                assertThat(minimax.scoreOf(before, finding.better().move())).isEqualTo(minimax.score(before));
                assertThat(finding.fault())
                        .isEqualTo(
                                minimax.score(before) == 0
                                        ? Fault.THREW_A_DRAW
                                        : minimax.score(finding.after().board()) == 0
                                                ? Fault.THREW_A_WIN_FOR_A_DRAW
                                                : Fault.THREW_A_WIN_FOR_A_LOSS);
            }
            game.outcome()
                    .winner()
                    .ifPresent(
                            winner -> assertThat(turningPoint(review).mover()).isEqualTo(winner.opponent()));
        }
    }

    @Test
    void aGameLostByDegreesHasAGuessedTurningPoint() {
        Finding finding = turningPoint(review(Games.play(
                GOMOKU,
                "8,8 9,7 7,9 9,8 9,9 7,7 8,9 6,9 8,7 8,10 7,8 8,6 6,7 5,6 7,10 11,9 10,8 9,5 6,8 9,6 9,4 7,6 6,6 7,5"
                        + " 8,5 10,6 11,6 7,3 7,4 8,4")));
        assertThat(finding.mover()).isEqualTo(Mark.X);
        assertThat(finding.fault()).isEqualTo(Fault.LOST_GROUND);
        assertThat(finding.number()).isBetween(7, 15);
    }

    @Test
    void itWorksBackToAMoveThatStillHadAChoice() {
        Review review = review(Games.play(
                GOMOKU,
                "9,8 8,9 10,8 8,8 8,7 10,9 9,7 9,9 11,9 12,10 7,7 6,7 11,7 10,7 12,8 11,8 9,5 10,6 8,6 7,5 10,4 11,3"
                        + " 6,8"));
        assertThat(turningPoint(review).mover()).isEqualTo(Mark.O);
        assertThat(review.findings())
                .filteredOn(finding -> finding.mover() == Mark.O)
                .allMatch(finding -> finding.number() < 8);
    }

    @Test
    void itFindsTheWinThatAHintFinds() {
        Game game = Games.play(GOMOKU, "8,8 8,9 9,9 1,1");
        Advice hint = Coach.hint(game.board());
        assertThat(hint.proved()).isEqualTo(Outcome.X_WINS);
        assertThat(review(game.play(new Cell(1, 15))).findings()).anySatisfy(finding -> {
            assertThat(finding.number()).isEqualTo(5);
            assertThat(finding.better()).isEqualTo(hint);
        });
    }

    @Test
    void whoResignedAfterFacingAForcedWinHasATurningPoint() {
        Game letSlip = Games.play(Rules.of(3, 3), "2,2 1,2 3,2");
        assertThat(turningPoint(review(letSlip.resign(Mark.O))).number()).isEqualTo(2);
        Game unclear = Games.play(GOMOKU, "8,8 7,9 6,9 1,1 1,15");
        assertThat(turningPoint(review(unclear.resign(Mark.O))).number()).isEqualTo(4);
    }

    @Test
    void aLoserWithoutAChoiceIsToldSo() {
        Review review = review(Games.play(new Rules(4, 4, 3), "2,2 1,1 2,3 2,1 2,4"));
        assertThat(review.noTurningPoint()).isEqualTo(new Review.NoTurningPoint(Mark.O, Review.Why.ALWAYS_LOST));
        assertThat(review.findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"freestyle,4,3,8", "standard,5,4,3", "renju,6,5,1", "misere,3,3,8", "gravity,4,3,8", "vanishing,3,3,3"})
    void everyLostGameHasOneTurningPointOrAProofThatItHadNone(String rule, int side, int winLength, int games) {
        for (int seed = 0, lost = 0; lost < games; seed++) {
            Game game = Game.start(
                    new Rules(side, side, winLength), Rule.withId(rule).orElseThrow());
            while (!game.isOver()) {
                game = game.after(Level.RANDOM.move(game.board(), seed, 1));
            }
            if (game.outcome() != Outcome.DRAW) {
                lost++;
                Review review = review(game);
                Mark loser = game.outcome().winner().orElseThrow().opponent();
                if (review.noTurningPoint() == null) {
                    assertThat(turningPoint(review).mover()).isEqualTo(loser);
                } else {
                    assertThat(review.noTurningPoint())
                            .isEqualTo(new Review.NoTurningPoint(loser, Review.Why.ALWAYS_LOST));
                    assertThat(review.standings().get(0).isWonBy(loser.opponent()))
                            .isTrue();
                }
                review.findings().forEach(finding -> assertProvedOnlyWithBothHalves(finding, review));
            }
        }
    }

    private static void assertProvedOnlyWithBothHalves(Finding finding, Review review) {
        Review.Standing before = review.standings().get(finding.number() - 1);
        Review.Standing after = review.standings().get(finding.number());
        boolean bothHalves =
                before.proved() && after.proved() && before.chanceOf(finding.mover()) > after.chanceOf(finding.mover());
        for (Language language : Language.values()) {
            String words = language.about("coach.fault", finding.fault(), 0, 0);
            assertThat(words.contains("proved") || words.contains("证明"))
                    .as(words)
                    .isEqualTo(bothHalves);
        }
    }

    /** Its estimates are too rough to show a clearly better move, and the first slip is the opening move. */
    @Test
    void aGameOfUltimateThatWasLostSlowlyTurnsLateAndByAGuess() {
        Game game = Games.twist("ultimate", "");
        while (!game.isOver()) {
            game = game.play((game.board().toMove() == Mark.X ? Level.FOUR : Level.MEDIUM).move(game.board(), 8, 1));
        }
        Finding finding = turningPoint(review(game));
        assertThat(finding.number()).isGreaterThan(20);
        assertThat(finding.fault()).isIn(Fault.ALLOWED_A_WIN, Fault.LOST_GROUND);
        assertThat(finding.chanceAfter()).isLessThan(finding.chanceBefore());
    }

    @Test
    void movesAreNumberedFromASetUpPositionAndAPassCounts() {
        Board origin = Board.setUp(
                Rules.of(3, 3), Variant.FREESTYLE, Map.of(new Cell(2, 2), Mark.X, new Cell(1, 1), Mark.O), Mark.X);
        List<Integer> progress = new ArrayList<>();
        Review review =
                Coach.review(Game.from(origin).play(new Cell(1, 2)).pass().play(new Cell(3, 2)), progress::add);
        assertThat(progress).containsExactly(1, 2, 3);
        assertThat(turningPoint(review).number()).isEqualTo(2);
        assertThat(turningPoint(review).better().move()).isEqualTo(new Cell(3, 2));
    }

    @Test
    void anInterruptedReviewEndsAndCallsNothingFlawless() {
        Thread.currentThread().interrupt();
        Review review = review(Games.play(GOMOKU, "8,8 7,9 6,9 1,1 1,15"));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(review.standings()).hasSize(6).noneMatch(Review.Standing::proved);
        assertThat(review.isFlawless()).isFalse();
    }
}
