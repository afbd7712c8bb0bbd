package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a review says about where a game was lost, and how sure it is. */
class ReviewTruthTest {
    private static String twoPeople(String input, Object... more) {
        Stream<Object> usual = Stream.of("--players", 2, "--no-board", "--seed", 1);
        return Run.of(input, Stream.concat(usual, Stream.of(more)).toArray()).out();
    }

    private static String swap2(String input) {
        return twoPeople(input, "--rule", "standard", "--opening-rule", "swap2");
    }

    @Test
    void noMoveIsBlamedInAGameOfMisereThatWasLostFromTheStart() {
        assertThat(twoPeople(
                        "review",
                        "--rule",
                        "misere",
                        "--size",
                        4,
                        "--win",
                        3,
                        "--moves",
                        "3,3 3,1 4,2 4,1 1,1 1,2 2,4"))
                .contains("No move could have saved X", "lost from the start (proved)")
                .doesNotContain("Mistake:");
    }

    @Test
    void underSwap2TheOpenerMayHaveLostByAnUnevenOpening() {
        assertThat(swap2("h8 i9 b2 i10 g7 j8 i8 h10 e5 d4 g8 g11 f8 f12 / review"))
                .containsPattern("Mistake: move 3, X on b2, made the opening uneven.*guess.*turning point")
                .containsPattern("Instead: \\w+ leaves the sides more even");
    }

    @Test
    void underSwap2TheChooserMayHaveLostByTakingXAndCanChooseAgain() {
        assertThat(swap2("a1 h8 o15 / swap / h9 a15 i8 o1 i9 / resign / review / retry / h9"))
                .containsPattern("Mistake: move 4, the choice of X, .*turning point.*\\RInstead: \\w+ keeps O")
                .containsPattern("(?s)Back at the choice of a side.*Swap, two or a move.*O plays h9");
    }

    @Test
    void underSwap2TheChooserMayHaveLostByKeepingO() {
        assertThat(swap2("h8 a1 h9 a15 h10 o1 h11 o15 h12 / review / retry / swap"))
                .containsPattern("Mistake: move 4, the choice of O, .*turning point.*\\RInstead: swap, and play X")
                .containsPattern("(?s)Back at the choice of a side.*settled with a swap");
    }

    @Test
    void underSwap2WhoResignsAtOnceHasStillHadAChoice() {
        assertThat(swap2("h8 a1 i8 / swap / resign / review")).contains("made the opening uneven");
        assertThat(swap2("h8 a1 i8 / resign / review"))
                .contains("O had chances")
                .doesNotContain("never had a choice");
    }

    @Test
    void aSideThatNeverStoodWellIsNotBlamedWhereItWasLostAlready() {
        // X wins by force after move 7, whatever O plays.
        String moves = "8,7 7,6 7,8 9,6 8,6 8,5 6,7 7,4 10,7 7,7 8,9 9,10 9,8 7,10 8,8 8,10 6,8 5,8 10,8";
        assertThat(Run.of("review", "--size", 15, "--players", 2, "--moves", moves)
                        .out())
                .containsPattern("Mistake: move [246], O .*turning point");
    }

    @Test
    void whoResignsAPositionThatHoldsIsToldSo() {
        assertThat(twoPeople("2 2 / resign / review"))
                .contains("O resigned, but")
                .doesNotContain("Mistake:");
    }
}
