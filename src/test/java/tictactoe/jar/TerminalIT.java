package tictactoe.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jline.utils.ScreenTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class TerminalIT {
    private static final String UP = "\033[A";
    private static final String DOWN = "\033OB";
    private static final String RIGHT = "\033[C";
    private static final String LEFT = "\033OD";
    private static final String PROMPT = "(row column):";
    private static final String GAME = "\"$JAVA\" -jar \"$JAR\" --seed 42 ";

    @TempDir
    Path folder;

    private Window window;

    @BeforeEach
    void openAShell() throws IOException {
        window = new Window(folder, 80, 24, "/bin/sh", "-i");
        window.await("$").type("stty -g > before; echo scroll''back\n").await("scrollback");
    }

    @AfterEach
    void close() {
        window.close();
    }

    private Window start(String options) {
        return window.type(GAME + options + "\n").await(PROMPT);
    }

    private Window awaitPrompt() {
        return window.await("the prompt", () -> window.text().stripTrailing().endsWith(PROMPT));
    }

    /** Waits for the shell, and checks that it got its terminal back as it was. */
    private void assertLeftWith(int status) {
        window.await("the shell", () -> window.text().stripTrailing().endsWith("\n$"));
        window.type("echo status $? $(stty -g | cmp - before) .\n").await("status " + status + " .");
        assertThat(window.raw()).doesNotContain("Exception", "WARNING", "\033[?25l", "\033[?1049h");
        for (String mode : List.of("\033[?1", "\033[?1000")) {
            assertThat(window.raw().lastIndexOf(mode + "h"))
                    .isLessThanOrEqualTo(window.raw().lastIndexOf(mode + "l"));
        }
    }

    @Test
    void arrowsMoveTheCursorAndEnterPlaysItOnOneBoard() {
        start("").await("2     |< >|");
        window.type(UP + UP + RIGHT).await("1     |   |< >");
        assertThat(ScreenTerminal.cellInverse(window.cellOf("< >"))).isTrue();
        window.type("\r").await("O plays").await("X plays 1 3").await("<X>");
        window.type("quit\r");
        assertLeftWith(0);
        assertThat(window.text())
                .containsOnlyOnce("1   2   3")
                .contains("\nscrollback\n", "(O)", "O plays")
                .doesNotContain(PROMPT, "<X>");
    }

    @Test
    void aKeyPressRedrawsOnlyWhatChanged() {
        start("--size 15");
        int before = window.raw().length();
        window.type(RIGHT + "x").await(PROMPT + " x");
        assertThat(window.raw().substring(before)).hasSizeLessThan(120);
    }

    @Test
    void theLineCanBeEditedCompletedAndRecalled() {
        start("--players 2").type("1 3\177" + "2\033[15~\r").await("X plays 1 2");
        window.type("un\t\r").await("Took back X 1 2");
        window.type("\020\020\020\016\020").await(PROMPT + " 1 2");
        window.type(LEFT + LEFT + "\b3\r").await("X plays 3 2");
        window.type("re\t").await("redo  resign  review  retry  replay");
        window.type("\025level h\t\r").await("The level is now hard.");
        window.type("9".repeat(1100) + "\r").await("too long");
    }

    @Test
    void aClickPlays() {
        start("--mouse");
        int[] header = window.find("1   2   3");
        window.type("\033[<0;%1$d;%2$dM\033[<0;%1$d;%2$dm".formatted(header[1] + 9, header[0] + 2))
                .await("X plays 1 3");
        window.type("undo\r").await("Took back");
        window.type("\033[M " + (char) (' ' + header[1] + 1) + (char) (' ' + header[0] + 6))
                .await("X plays 3 1");
    }

    @Test
    void resizingRedrawsInTheStyleThatFits() {
        start("--size 9").await("---|---");
        window.resize(80, 16);
        window.await(
                "the compact board",
                () -> window.text().contains("\n9  .  .") && !window.text().contains("---|"));
        window.await("\n1  .  .").await(PROMPT);
        window.resize(100, 40);
        window.await(
                "the ruled board",
                () -> window.text().contains("\n9     |") && !window.text().contains(" .  ."));
    }

    @Test
    void aBoardThatIsTooLargeScrollsWithTheCursor() {
        start("--size 26");
        assertThat(window.text()).doesNotContain("\n26  .");
        window.type((DOWN + RIGHT).repeat(20) + "\r")
                .await("X plays 26 26")
                .await("25 26")
                .await("\n26  .");
    }

    @Test
    void helpLeavesTheBoardWhole() {
        start("--size 19").type("help\r").await("help size").await("\n19  .").await("\n 1  .");
        window.type("1 1\r").await("O plays").await("X plays 1 1").await("\n19  .");
    }

    @Test
    void chineseLinesUpBesideTheBoard() {
        window.type(GAME + "--size 19 --lang zh\n")
                .await("轮到你")
                .type("（１，１９）\r")
                .await("X 下在 1 19");
        window.type("提示！\177").await("）：提示").await("比分");
        List<long[]> rows = window.cells();
        int top = window.find(" 1  2  3")[0];
        assertThat(window.lines().get(top + 19)).startsWith("19  .");
        assertThat(rows.subList(top, top + 5)).allSatisfy(row -> {
            assertThat(ScreenTerminal.cellCodePoint(row[61])).isEqualTo(' ');
            assertThat(ScreenTerminal.cellCodePoint(row[62])).isNotEqualTo(' ');
        });
    }

    @Test
    void eachKindOfCellHasItsOwnColourAndItsOwnSigns() {
        start("--players 2")
                .type("1 1\r2 2\r1 2\r3 2\rhint\r")
                .await("Hint: 1 3")
                .await("| *");
        Set<Integer> colours = Stream.of(" X |", " O |", "(O)", " *")
                .map(text -> ScreenTerminal.cellForeground(window.cellOf(text)))
                .collect(Collectors.toSet());
        window.type("1 3\r").await("[X]|[X]|[X]");
        assertThat(colours).hasSize(4).doesNotContain(ScreenTerminal.cellForeground(window.cellOf("[X]")));
    }

    @Test
    void noColorIsHonoured() {
        window.type("NO_COLOR=1 " + GAME + "\n")
                .await(PROMPT)
                .type("\r")
                .await("(O)")
                .await("<X>");
        assertThat(window.cells().stream().flatMapToLong(Arrays::stream)).noneMatch(ScreenTerminal::cellHasForeground);
    }

    @Test
    void replayAndReviewStepWithTheArrows() {
        start("--players 2").type("2 2\r1 2\r3 2\rreplay\r").await("(move 1 of 3)");
        window.type(RIGHT + RIGHT + RIGHT + LEFT)
                .await("O plays 1 2 (move 2 of 3)")
                .await("(O)");
        window.type("review\r")
                .await("Mistake: move")
                .type(UP)
                .await("Mistake: move 2, O on 1 2")
                .type(DOWN)
                .await("Mistake: move 3, X on 3 2");
        window.type("q\r").await("Turning points").await(PROMPT);
    }

    @Test
    void aTerminalAsksBeforeAnotherFileIsReplaced() {
        start("")
                .type("2 2\rsave before\r")
                .await("Replace it?")
                .type("\r")
                .await("Nothing was changed")
                .await("<X>");
        window.type("save before\r").await("Replace it?").type("y\r").await("Saved to before");
        window.type("new\r").await("Round 2");
    }

    @Test
    void keysTypedBeforeThePromptAndDuringASearchAreNotLost() {
        window.type(GAME + "--size 15 --level hard\n8 8\r")
                .await("X plays 8 8")
                .type("1 1\r1 15\r")
                .await("X plays 1 15");
    }

    @Test
    void aLongSearchShowsThatItIsThinking() {
        window.type(GAME.replace("-jar", "-Xint -jar") + "--size 15 --level hard\n")
                .await(PROMPT)
                .type("\r")
                .await("Thinking...");
        window.type("\003");
        assertLeftWith(130);
    }

    @Test
    void twoComputersCanBeWatched() {
        window.type(GAME + "--players 0\n").await("Watching").await("X plays").await("O wins.");
        assertLeftWith(0);
    }

    @ParameterizedTest
    @CsvSource({"quit,0", "Ctrl-D,0", "Ctrl-C,130", "TERM,143", "HUP,129"})
    void everyWayOutRestoresTheTerminalAndLeavesTheSaveCurrent(String way, int status) throws Exception {
        start("--mouse --save game.sgf").type("\r").await("O plays 3 3");
        switch (way) {
            case "quit" -> window.type("quit\r");
            case "Ctrl-D" -> window.type("\004");
            case "Ctrl-C" -> window.type("2 \003");
            default ->
                new ProcessBuilder(
                                "/bin/sh",
                                "-c",
                                "kill -s " + way + " " + window.game().pid())
                        .start()
                        .waitFor();
        }
        assertLeftWith(status);
        assertThat(window.text()).contains("3     |   |(O)");
        assertThat(folder.resolve("game.sgf")).content().contains(";B[bb];W[cc]");
    }

    @Test
    void aCtrlDTypedBeforeThePromptStillEndsTheGame() {
        window.type(GAME + "\n2 2\r\004").await("O plays 3 3");
        assertLeftWith(0);
    }

    @Test
    void ctrlZAndFgWork() {
        start("--mouse").type("\032").await("Stopped");
        assertLeftWith(148);
        window.type("fg\n");
        awaitPrompt().type(UP + "\r").await("X plays 1 2").type("\004");
        assertLeftWith(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--plain", ""})
    void theEditingKeysAreThoseOfAnyJLineProgram(String view) {
        start(view + " --players 2").type("2 2\025\031\r\n").await("X plays 2 2");
        window.type("oops 1 1\001\033d\r").await("O plays 1 1");
        window.type("he\t\r").await("record").type("save 100%!!\\x\r").await("Saved to 100%!!\\x");
        assertThat(window.text()).doesNotContain("taken");
    }

    @Test
    void plainScrollsWithEditingAndHistory() {
        start("--plain")
                .type("2 3\1772\r")
                .await("O plays 3 3")
                .type(UP + "\r")
                .await("taken by X")
                .type("\004");
        assertLeftWith(0);
        assertThat(window.raw()).doesNotContain("\033[A", "\033[7m", "38;5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"TERM=dumb %s", "TERM=no-such-terminal %s", "(unset TERM; %s)", "%s | cat", "echo 2 2 | %s"})
    void anywhereElseTheGameScrollsWithoutAnyCodes(String line) {
        window.type(line.formatted(GAME) + "\n").await(PROMPT);
        if (!line.startsWith("echo")) {
            // The terminal echoes keys as they come, so a line typed early would stand above its prompt.
            window.type("2 2\n").await("(O)");
            awaitPrompt().type("quit\n");
        }
        window.await("O plays 3 3");
        assertLeftWith(0);
        assertThat(window.raw()).doesNotContain("\033");
    }

    @Test
    void withoutAUsableTemporaryFolderTheBoardIsStillLive() {
        window.type(GAME.replace("-jar", "-Djline.tmpdir=/dev/null/none -jar") + "\n")
                .await(PROMPT)
                .type(UP + "\r")
                .await("X plays 1 2")
                .type("\003");
        assertLeftWith(130);
    }

    @Test
    void solveShowsProgressOnlyOnATerminal() {
        window.type("\"$JAVA\" -jar \"$JAR\" solve --size 15 > answer\n")
                .await("Solving: ")
                .type("\003");
        assertThat(folder.resolve("answer")).isEmptyFile();
    }
}
