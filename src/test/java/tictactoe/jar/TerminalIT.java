package tictactoe.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jline.utils.ScreenTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.lib.gomocup.FakeProgram;

@DisabledOnOs(OS.WINDOWS)
@Execution(ExecutionMode.CONCURRENT)
class TerminalIT {
    private static final String UP = "\033[A";
    private static final String RIGHT = "\033[C";
    private static final String LEFT = "\033OD";
    private static final String PROMPT = "(row column):";
    private static final String GAME = "\"$JAVA\" $QUICK -jar \"$JAR\" --seed 42 ";
    /** A build under nohup has HUP ignored, which the game would inherit. Only GNU's env can undo that. */
    private static final String HEARING_HUP = "$(e='env --default-signal=HUP'; $e echo $e 2> /dev/null) ";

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
        window.assertLeftClean();
    }

    @Test
    void theLastBoardAndTheSeedStayBehindOnTheNormalScreen() {
        start("")
                .type(UP + UP + RIGHT + "\r")
                .await("O plays")
                .await("X plays 1 3")
                .type("quit\r");
        assertLeftWith(0);
        assertThat(window.text())
                .containsOnlyOnce("1   2   3")
                .containsSubsequence("\nscrollback\n", "3x3", "| X", "(O)", "O plays", "Seed 42")
                .doesNotContain(PROMPT, "<X>");
    }

    @Test
    void aClickOnQuitLeavesNothingForTheShellToRead() {
        start("").click("quit");
        assertLeftWith(0);
    }

    @Test
    void anXtermWithNoTerminfoEntryGetsTheLiveBoard() {
        window.type("TERM=xterm-not-installed " + GAME + "\n")
                .await(PROMPT)
                .click(1, 2)
                .await("X plays 1 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--plain", ""})
    void aTerminalWithNoSizeIsTakenForEightyByTwentyFour(String view) {
        window.type("stty rows 0 cols 0\n");
        start(view)
                .type("2 2")
                .await(PROMPT + " 2 2")
                .type("\r")
                .await("O plays 3 3")
                .awaitRows(3);
    }

    @Test
    void ctrlCEndsALongSearchAndNoOpponentOutlivesIt() throws Exception {
        Path log = folder.resolve("log");
        String opponent = FakeProgram.command("parent-hang", log);
        window.type(GAME + "--first computer --move-time 50000 --opponent '" + opponent + "'\n");
        window.await("Thinking...").await("the first question", () -> FakeProgram.hasHeard(log, "BEGIN"));
        window.type("\003");
        assertLeftWith(130);
        assertThat(FakeProgram.survives(log)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"quit,0", "Ctrl-D,0", "Ctrl-C,130", "TERM,143", "HUP,129"})
    void everyWayOutRestoresTheTerminalAndLeavesTheSaveCurrent(String way, int status) throws Exception {
        window.type(HEARING_HUP + GAME + "--save game.sgf\n")
                .await(PROMPT)
                .type("\r")
                .await("O plays 3 3");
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
        assertThat(window.text()).contains("3    |   |(O)");
        assertThat(folder.resolve("game.sgf")).content().contains(";B[bb];W[cc]");
    }

    @Test
    void aCtrlDTypedBeforeThePromptStillEndsTheGame() {
        window.type(GAME + "\n2 2\r\004").await("O plays 3 3");
        assertLeftWith(0);
    }

    @Test
    void ctrlZAndFgWork() {
        start("").type("\032").await("Stopped");
        assertLeftWith(148);
        window.type("fg\n").await(PROMPT).click(1, 2).await("X plays 1 2").type("\004");
        assertLeftWith(0);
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
        window.awaitShown("O plays 3 3");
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
        window.type("\"$JAVA\" $QUICK -jar \"$JAR\" solve --size 15 > answer\n")
                .await("Solving: ")
                .type("\003");
        assertThat(folder.resolve("answer")).isEmptyFile();
    }

    @Test
    void noColorIsHonoured() {
        window.type("NO_COLOR=1 " + GAME + "--size 7\n")
                .await(PROMPT)
                .type("\r")
                .await("(O)")
                .await("<X>");
        assertThat(window.cells().stream().flatMapToLong(Arrays::stream))
                .noneMatch(cell -> ScreenTerminal.cellHasForeground(cell) || ScreenTerminal.cellHasBackground(cell));
    }
}
