package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jline.utils.ScreenTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.jar.Window;

/** The live board under keys, clicks and a window that changes its size. */
class LiveBoardTest {
    private static final String DOWN = "\033OB";
    private static final String RIGHT = "\033[C";
    private static final String LEFT = "\033OD";
    private static final String PAGE_UP = "\033[5~";
    private static final String WHEEL_DOWN = "\033[<65;1;1M";
    private static final String PROMPT = "(row column):";

    @TempDir
    Path folder;

    private Window window;

    private Window open(String options) {
        window = WindowRun.open(folder, (Object[]) ("--seed 42 " + options).split(" "));
        return window;
    }

    private Window start(String options) {
        return open(options).await(PROMPT);
    }

    @AfterEach
    void close() {
        window.close();
    }

    private long boardLines() {
        return window.lines().stream().filter(line -> line.contains("|")).count();
    }

    @Test
    void theFirstScreenNamesTheGameAndHelpButNotTheSeed() {
        assertThat(start("").text())
                .contains("3x3", "help", "menu", "Your turn", "---|---")
                .doesNotContain("42");
        window.click("help").await("Seed 42").await("Shift");
    }

    @Test
    void aCursorMoveAndAKeyPressSendOnlyWhatChanged() {
        start("--size 15").awaitRows(15);
        int before = window.raw().length();
        window.type(RIGHT + "x").await(PROMPT + " x").awaitIdle();
        assertThat(window.raw().substring(before)).hasSizeLessThan(160);
        before = window.raw().length();
        window.type("\b\r").await("X plays 8 9").await("O plays").awaitIdle();
        assertThat(window.raw().substring(before)).doesNotContain("\033[2J", "\033[J", "Gomoku");
    }

    @ParameterizedTest
    @CsvSource({"en,undo,Took back,Victory for Player 1,next round,round 2", "zh,悔棋,拿回,玩家 1 赢了,再来一局,第 2 局"})
    void aRoundIsPlayedByClicksAlone(
            String language, String undo, String undone, String banner, String again, String next) {
        open("--players 2 --lang " + language)
                .await(undo)
                .click(3, 3)
                .await("1. X 3 3")
                .click(undo)
                .await(undone);
        window.click(1, 1).click(2, 1).click(1, 2).click(2, 2).click(1, 3).await(banner);
        window.click(again).await(next);
    }

    @Test
    void aClickInTheOldEncodingPlaysToo() {
        int[] place = start("").middleOf(3, 1);
        window.type("\033[M " + (char) ('!' + place[1]) + (char) ('!' + place[0]))
                .await("X plays 3 1");
    }

    @Test
    void theSideButtonsAndTheSideWheelDoNothing() {
        int[] place = start("").middleOf(3, 1);
        for (int code : new int[] {128, 129, 132, 66, 67, 71}) {
            window.type("\033[<%1$d;%2$d;%3$dM\033[<%1$d;%2$d;%3$dm".formatted(code, place[1] + 1, place[0] + 1));
        }
        window.type("\033[M" + (char) (' ' + 66) + "!!\r").await("1. X 2 2");
    }

    @Test
    void aQuestionIsAnsweredByAClick() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.sgf"), "someone's notes");
        String save = "save " + file + "\r";
        start("").type(save).await("Replace it?").click(" no").await("Nothing was changed");
        window.type(save).await("Replace it?").type("\r").await("Nothing was changed");
        assertThat(file).hasContent("someone's notes");
        window.type(save).await("Replace it?").click(" yes").await("Saved to");
        assertThat(window.text()).containsIgnoringWhitespaces("Saved to " + file);
    }

    @Test
    void enterPagesThroughALongTextAndPlaysNothing() {
        start("").type("help all\r").await("more (1/").type(WHEEL_DOWN);
        awaitPageAfter(1).type(PAGE_UP).await("more (1/");
        for (int page = 1; window.text().contains("more ("); page++) {
            window.type("\r");
            awaitPageAfter(page);
        }
        assertThat(window.text()).contains("help [WORD]", "back");
        assertThat(window.type("\r").awaitRows(3).text()).doesNotContain("plays");
        window.type("\r").await("X plays 2 2");
    }

    private Window awaitPageAfter(int page) {
        return window.await("the next page", () -> !window.text().contains("more (" + page + "/"));
    }

    @Test
    void replayStepsByKeysAndClicksAndTakesAClickOnACell() {
        start("--players 2").type("2 2\r1 2\r3 2\rreplay\r").await("Replay ");
        window.type("\033[F" + LEFT).await("O plays 1 2 (move 2 of 3)");
        window.click("previous").await("(move 1 of 3)").click(3, 3).await("2. O 3 3");
    }

    @Test
    void aReviewStepsFromMistakeToMistake() {
        start("--players 2").type("2 2\r1 2\r3 2\rreview\r").await("Mistake: move");
        window.type(LEFT)
                .awaitIdle()
                .awaitShown("Mistake: move 2, O on 1 2")
                .type(DOWN)
                .await("Mistake: move 3, X on 3 2");
        window.type("\033").await("Type retry").await(PROMPT);
    }

    @Test
    void aBoardThatIsTooLargeScrollsWithTheCursor() {
        assertThat(start("--size 26").text()).doesNotContain("26 .");
        window.type((DOWN + RIGHT).repeat(20) + "\r")
                .await("X plays 26 26")
                .await("25 26")
                .await("26 .");
    }

    @Test
    void chineseLeavesThePanelsEdgeStraight() {
        open("--size 19 --lang zh").await("轮到你").type("（１，１９）\r").await("X 下在 1 19");
        window.type("提示！\177").await("）：提示").awaitShown("电脑").awaitRows(19);
        assertThat(window.cells().subList(0, 20))
                .allSatisfy(row -> assertThat(List.of(row[60], row[61], row[62], row[78], row[79]))
                        .map(ScreenTerminal::cellHasBackground)
                        .containsExactly(true, false, true, true, false));
    }

    @Test
    void everyModeFollowsTheWindow() throws IOException {
        Path file = Files.writeString(folder.resolve("mine"), "notes");
        window = WindowRun.open(folder, "--seed", 42, "--players", 2, "--moves", "2,2 1,2 1,1");
        window.await(PROMPT).type("3 ");
        assertFollowsTheWindow(PROMPT + " 3");
        window.type("3\rhint\r").await("Hint: ").type("why\r");
        assertFollowsTheWindow("Forcing line");
        window.type("\rreview\r");
        assertFollowsTheWindow("Mistake: move 2");
        window.type("\rreplay\r");
        assertFollowsTheWindow("Replay ");
        window.type("\rsetup\r");
        assertFollowsTheWindow("Setup, ");
        window.type("resume\rsave " + file + "\r");
        assertFollowsTheWindow("Replace it?");
        window.type("n\rpuzzle\r");
        assertFollowsTheWindow("to win in");
        window.type("menu\r").await(" choose").resize(160, 50);
        window.await("the footer at the bottom", () -> window.lines().get(49).contains("choose"))
                .resize(80, 24);
        window.await("the footer at the bottom", () -> window.lines().get(23).contains("choose"))
                .type("\033")
                .await("to win in");
        window.type("help all\r").await("more (1/").resize(160, 100);
        window.await(
                "one page",
                () -> window.text().contains("help [WORD]") && !window.text().contains("more ("));
    }

    private void assertFollowsTheWindow(String text) {
        window.await(text).resize(160, 50);
        window.await("the large board", () -> boardLines() == 35).await(text).resize(80, 24);
        window.await("the usual board", () -> boardLines() == 17).await(text);
    }

    @Test
    void theLineCanBeEditedCompletedAndRecalled() {
        start("--players 2").type("1 3\177" + "2\033[15~\r").await("X plays 1 2");
        window.type("un\t\r").await("Took back X 1 2");
        window.type("\020\020\020\016\020").await(PROMPT + " 1 2");
        window.type(LEFT + LEFT + "\b3\r").await("X plays 3 2");
        window.type("re\t").await("redo  resign  review");
        window.type("\025level h\t\r").await("The level is now hard.");
        window.type("9".repeat(1100) + "\r").await("too long");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--plain", ""})
    void theEditingKeysAreThoseOfAnyJLineProgram(String view) {
        start((view + " --players 2").strip()).type("2 2\025\031\r\n").await("X plays 2 2");
        window.type("oops 1 1\001\033d\r").await("O plays 1 1");
        window.type("he\t\r")
                .await("help all")
                .type("save " + folder.resolve("100%!!\\x") + "\r")
                .await("Saved to");
        assertThat(window.text()).containsIgnoringWhitespaces("Saved to " + folder.resolve("100%!!\\x"));
        assertThat(window.text()).doesNotContain("taken");
    }

    @Test
    void noMouseLeavesClicksToTheTerminal() {
        assertThat(start("--no-mouse").raw()).doesNotContain("\033[?1000h");
        assertThat(window.type("\004").exitStatus()).isZero();
        window.assertLeftClean();
        assertThat(start("--mouse").raw()).contains("\033[?1000h");
    }
}
