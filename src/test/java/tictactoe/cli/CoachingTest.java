package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The coach's commands in plain output. */
class CoachingTest {
    private static final String TWO_MISTAKES = "2 2 / 1 2 / 2 1 / 2 3 / 3 2 / ";
    private static final String LONG_WIN = "8 8 / 8 9 / 9 9 / 1 1 / 1 15 / ";
    /** Every move is proved at once, so a harder look costs no time. */
    private static final String FIVE_FORCED = "8,6 1,1 8,7 1,15 8,8 15,1 8,9";

    private static String twoPlay(String input, Object... options) {
        return Run.of(
                        input,
                        Stream.concat(Stream.of("--players", 2), Stream.of(options))
                                .toArray())
                .out();
    }

    private static List<String> lines(String out, String start) {
        return out.lines().filter(line -> line.startsWith(start)).toList();
    }

    @Test
    void aHintSaysWhyAndHowSureItIs() {
        assertThat(twoPlay("2 2 / 1 2 / hint / 2 1 / hint"))
                .contains(
                        "Proved: with best play X wins.\n  Forcing line: X ",
                        "Hint: 2 3 blocks X's row 2. Your position is lost. Proved: with best play X wins.");
        assertThat(twoPlay("1 1 / hint")).contains("Hint: 2 2 ", "Every other move loses.");
        assertThat(twoPlay("hint", "--size", 15)).contains("lies on 20 of the lines that X", "That is a guess.");
    }

    @Test
    void on3x3TheReasonsTeachTheGame() {
        assertThat(twoPlay("hint", "--moves", "1,1 2,2 3,3"))
                .containsPattern(
                        "Hint: . . takes an edge and threatens to win on .*Any corner would lose to a fork \\(O");
        assertThat(twoPlay("2 2 / 1 2 / review"))
                .contains("takes a corner", "Any edge would lose to a fork", "a fork follows");
        assertThat(lines(twoPlay("puzzle 2 / hint / puzzle 3 / hint", "--seed", 1), "Hint: "))
                .satisfiesExactly(
                        hint -> assertThat(hint).contains("makes a fork: two ways to win"),
                        hint -> assertThat(hint).contains("must block, and a fork follows"));
    }

    @Test
    void threatsExplainJustTheSignsOnTheBoard() {
        assertThat(lines(twoPlay("1 1 / 2 2 / 3 3 / 1 2 / threats"), "At "))
                .containsExactly("At o!!, O wins at once.", "At x+, X makes a fork, attacking on two lines at once.");
    }

    @Test
    void analyseGivesEveryValueBestFirstAndOnTheBoard() {
        String out = twoPlay("2 2 / 1 2 / 1 1 / 3 3 / analyse");
        assertThat(lines(out, "Option"))
                .containsExactly(
                        "Option 2 1: win in 2",
                        "Option 3 1: win in 2",
                        "Option 1 3: draw",
                        "Option 2 3: draw",
                        "Option 3 2: draw");
        assertThat(out).contains("2   W2| X | =\n");
    }

    @Test
    void aLargeBoardsOptionsAreGuessesWithReasons() {
        String out = twoPlay("8 8 / 7 7 / analyze", "--size", 15);
        assertThat(lines(out, "Option"))
                .hasSize(5)
                .allMatch(line -> line.matches("Option \\d+ \\d+: guess \\d\\d? % - .+"))
                .map(line -> -Integer.parseInt(line.replaceFirst(".*guess (\\d+) .*", "$1")))
                .isSorted();
        assertThat(out).contains("The best moves for X").doesNotContain("All proved");
    }

    @Test
    void analyseAgainLooksHarderUntilThePositionChangesOrAllIsProved() {
        String out =
                twoPlay("analyse / analyse / analyse / analyse / 1 2 / analyse", "--size", 15, "--moves", FIVE_FORCED);
        assertThat(out.lines().filter(line -> line.contains(" hard")))
                .containsExactly(
                        "Type analyse again to look harder.",
                        "The coach looked 4 times as hard. Type analyse again for more.",
                        "The coach looked 16 times as hard, and will go no further.",
                        "The coach looked 16 times as hard, and will go no further.",
                        "Type analyse again to look harder.");
        assertThat(twoPlay("analyse / analyse")).contains("Option").doesNotContain(" hard");
    }

    @Test
    void aReviewNamesEachMistakeAndWhatToPlayInstead() {
        String out = twoPlay(TWO_MISTAKES + "review");
        assertThat(lines(out, "Mistake:"))
                .containsExactly(
                        "Mistake: move 2, O on 1 2, threw away the draw: now it is a loss (proved).",
                        "Mistake: move 5, X on 3 2, threw away a win: now it is a loss (proved). This is the turning point.");
        assertThat(lines(out, "Instead: ")).hasSize(2);
        assertThat(out).contains("X's chances: ▄███▁\nMove by move; tall is good for X.");
    }

    @Test
    void thePlayersOwnMistakesComeFirst() {
        String out = Run.of("review", "--moves", "2,2 1,2 2,1 2,3 3,2 3,3").out();
        assertThat(lines(out, "Mistake:")).first().asString().startsWith("Mistake: move 5, X");
        assertThat(lines(out, "Mistake:")).anyMatch(line -> line.startsWith("Mistake: move 2, O"));
    }

    @Test
    void retryGoesOnFromBeforeAMistakeAndKeepsTheScore() {
        String out = twoPlay("2 2 / 1 2 / 1 1 / 3 3 / 3 1 / 1 3 / 2 1 / review / retry / 1 1 / resign");
        assertThat(out).contains("Back before move 2, which was O on 1 2.", "O plays 1 1");
        assertThat(lines(out, "Score")).last().isEqualTo("Score: Player 1 has 1, Player 2 has 0, draws 0.");
    }

    @Test
    void anotherMistakeCanBeRetriedUntilANewGameBegins() {
        String out = twoPlay(TWO_MISTAKES + "review / retry / retry 5 / new / 1 1 / retry / retry 5 / retry x");
        assertThat(lines(out, "Back before")).hasSize(2).last().asString().contains("move 5, which was X on 3 2");
        assertThat(lines(out, "There is no mistake to retry")).hasSize(1);
        assertThat(lines(out, "Type retry alone, or with a move's number, 1 to 1."))
                .hasSize(2);
    }

    @Test
    void aLongLineHasFiveMovesAsTextAndAllOnTheBoard() {
        String out = twoPlay(LONG_WIN + "review", "--size", 15);
        assertThat(lines(out, "  Forcing line"))
                .isNotEmpty()
                .allMatch(line ->
                        line.matches("  Forcing line: ([XO] \\d+ \\d+,? ){5}\\.\\.\\. a win in \\d+ or fewer\\."));
        assertThat(out).contains(" O2|", "X11|");
    }

    @Test
    void threatsAreListedForBothSidesInThePlayersNotation() {
        String moves = "h8 d4 i8 d5 j8 d6 d3 d7";
        assertThat(lines(twoPlay("threats", "--rule", "standard", "--moves", moves), "Threats"))
                .containsExactly(
                        "Threats by O: a four on column d (wins at d8).",
                        "Threats by X: an open three on row 8 (at g8, k8).");
        assertThat(twoPlay("1 1 / 2 2 / 3 3 / threats")).contains("Threats by X: a fork at 1 3 (two threats at once)");
        assertThat(twoPlay("threats")).contains("Neither side has a threat");
    }

    @Test
    void theCoachSaysWhenOWinsByAForbiddenCell() {
        assertThat(twoPlay("threats / hint", "--rule", "renju", "--moves", "f8 j6 g8 k5 h10 l4 h9 a1 m3"))
                .contains(
                        "Hint: i7 makes a four on the falling diagonal, and X may not block it: h8 is a forbidden cell");
    }

    @Test
    void replayNumbersTheMarks() {
        assertThat(twoPlay("2 2 / 1 2 / 3 3 / replay")).contains("1     | O2|\n", "2     | X1|\n", "|(X)\n");
    }

    @Test
    void redoHasItsReleasedChineseWordToo() {
        assertThat(lines(twoPlay("2 2 / 悔棋 / 取消悔棋 / 悔棋 / 重做"), "X plays 2 2")).hasSize(3);
    }

    @Test
    void theCoachSpeaksChinese() {
        String out = twoPlay(TWO_MISTAKES + "提示 / 分析 / 威胁 / 复盘 / 重试", "--lang", "zh");
        assertThat(out).contains("失误：第 2 手", "可下 ", "回到了第 2 手之前").doesNotContainPattern("[a-z]{2}");
    }
}
