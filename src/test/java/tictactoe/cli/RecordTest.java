package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.jar.Jar;

/** What enters the record. With seed 1, level 1 loses to {@link #WIN} and level 10 beats {@link #LOSS}. */
class RecordTest {
    private static final String WIN = "2 2 / 1 2 / 3 2";
    private static final String LOSS = "1 2 / 2 1 / 3 2";
    private static final String BOARD = "Tic-tac-toe 3x3:";
    private static final String ONE_WIN = "Level 1 (random): won 1, lost 0, drew 0.";
    private static final String ONE_LOSS = "Level 10 (hard): won 0, lost 1, drew 0.";
    private static final String BEATEN = "Highest level beaten without a hint or an undo: 1.";

    @TempDir
    Path folder;

    private TerminalRun start(Object... options) {
        return TerminalRun.words(
                folder,
                Stream.concat(Stream.of("--seed", 1), Stream.of(options)).toArray());
    }

    private List<String> record() {
        return withoutLadder(start().answer("record"));
    }

    /** {@link ProgressTest} has those lines. */
    private static List<String> withoutLadder(List<String> lines) {
        return lines.stream().filter(line -> !line.matches("(Passed|Next:) .*")).toList();
    }

    @Test
    void resultsAreCountedFromThePersonsSideByBoardAndLevel() {
        start().type(WIN + " / new / resign");
        start("--level", 10).type(LOSS);
        assertThat(withoutLadder(start("--size", "4x5", "--win", 3, "--level", 4)
                        .type("resign")
                        .answer("record")))
                .containsExactly(
                        "Tic-tac-toe 4x5, 3 in a row:",
                        "Level 4: won 0, lost 1, drew 0.",
                        BOARD,
                        "Level 1 (random): won 1, lost 1, drew 0.",
                        ONE_LOSS,
                        BEATEN);
    }

    @Test
    void onlyGamesOfOnePersonAgainstALevelCount() {
        start("--players", 2).type("1 1 / 2 1 / 1 2 / 2 2 / 1 3");
        start().type("players 0");
        start().type("puzzle / resign");
        start("--moves", "1,1 2,1 1,2 2,2 1,3").type("undo / redo / undo / 1 3");
        assertThat(record()).singleElement().asString().contains("empty");
    }

    @Test
    void aGameThatAProgramFailedInCountsInTheScoreAlone() {
        TerminalRun run = start("--opponent", Jar.QUICK_JAVA + " -version").type("2 2");
        assertThat(run.said()).contains("The computer takes over");
        assertThat(start().type("resume / 1 2 / 3 2").said()).contains("Score: you 1");
        assertThat(record()).singleElement().asString().contains("empty");
    }

    @Test
    void undoTakesAResultBackAndTheNextOneCountsUnderItsOwnLevel() {
        TerminalRun run = start("--level", 10).type(LOSS + " / level 1 / undo");
        assertThat(record()).singleElement().asString().contains("empty");
        run.type("undo 9 / " + WIN + " / undo / redo");
        assertThat(record()).containsExactly(BOARD, ONE_WIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "retry 6 / 2 3",
                "retry 1 / level 1 / " + WIN,
                "retry 5 / redo / undo",
                "review / retry / resign / undo"
            })
    void aRetryLeavesTheFirstResultStandingAndAddsNone(String lines) {
        start("--level", 10).type(LOSS + " / " + lines);
        start().type("resume / resign");
        assertThat(record()).contains(ONE_LOSS).noneMatch(line -> line.contains("won 1") || line.contains("Highest"));
    }

    @Test
    void aRetryNeverTakesTheComputersSide() {
        TerminalRun run = start("--level", 10).type(LOSS);
        assertThat(run.answer("retry 6")).anyMatch(line -> line.startsWith("Back before move 5, which was X"));
        assertThat(start("--first", "computer").answer("retry 1"))
                .singleElement()
                .asString()
                .contains("no turn before");
    }

    /** Each leaves the game at level 1 with X on 2 2 and O's answer. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 2 / hint",
                "hint / 2 2",
                "2 2 / analyse",
                "2 2 / threats",
                "2 2 / review",
                "1 1 / undo / 2 2",
                "2 2 / hint / retry 1 / 2 2",
                "2 2 / retry 1 / redo",
                "2 2 / level 2 / level 1"
            })
    void helpIsRememberedAlsoThroughAResume(String lines) {
        start().type(lines);
        start().type("resume / 1 2 / 3 2");
        assertThat(record()).containsExactly(BOARD, ONE_WIN);
    }

    @Test
    void movesThatCameFromElsewhereAreHelpToo() {
        Path file = folder.resolve("saved");
        start().type("2 2 / save " + file);
        start("--load", file).type("1 2 / 3 2");
        start("--moves", "2,2").type("1 2 / 3 2");
        start().type("a1 a2 b1 b2 / 1 3");
        assertThat(record()).containsExactly(BOARD, "Level 1 (random): won 3, lost 0, drew 0.");
    }

    @Test
    void anUnaidedGameStaysSoThroughAResumeAPuzzleAndALowerLevel() {
        start().type("level 5 / level 1 / 2 2 / puzzle / hint / resume");
        start().type("resume / 1 2 / 3 2");
        assertThat(record()).containsExactly(BOARD, ONE_WIN, BEATEN);
    }

    @Test
    void oneGameCountsOnceInTwoWindowsAndFromASavedCopy() {
        Path file = folder.resolve("saved");
        start().type("2 2 / save " + file);
        TerminalRun left = start().type("resume");
        TerminalRun right = start().type("resume");
        left.type("1 2 / 3 2");
        right.type("resign / undo / resign");
        start("--load", file).type("resign");
        assertThat(record()).containsExactly(BOARD, ONE_WIN, BEATEN);
    }

    @ParameterizedTest
    @CsvSource({"'', damaged", "rubbish, damaged", "tictactoe record 99, newer"})
    void aRecordThatCannotBeReadCostsOneLineAndStays(String text, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("record.txt"), text);
        TerminalRun run = start().type(WIN + " / new / resign / new / 2 2");
        assertThat(run.said().lines().filter(line -> line.contains(cause))).hasSize(1);
        assertThat(run.answer("record")).singleElement().asString().contains(file.toString(), cause);
        assertThat(file).hasContent(text);
        assertThat(start().type("resume").moves()).startsWith("2,2");
        Files.delete(file);
        assertThat(run.answer("record")).contains("Level 1 (random): won 1, lost 1, drew 0.");
    }

    @Test
    void aFolderThatCannotBeMadeCostsOneLine() throws IOException {
        Path blocked = Files.createFile(folder.resolve("file")).resolve("tictactoe");
        TerminalRun run = TerminalRun.words(blocked, "--seed", 1).type(WIN + " / new / resign");
        assertThat(run.said()).containsOnlyOnce("Not kept");
        assertThat(run.answer("record"))
                .contains("Level 1 (random): won 1, lost 1, drew 0.")
                .first()
                .asString()
                .startsWith("Cannot write to " + blocked);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "resume", "load FILE"})
    void aGameCountsUnderTheLowestLevelThatMovedInIt(String reopen) {
        String file = folder.resolve("saved").toString();
        TerminalRun run = start().type("2 2 / 1 2 / level 10 / save " + file);
        if (!reopen.isEmpty()) {
            run = start().type(reopen.replace("FILE", file));
            assertThat(run.said()).contains("the computer (hard)");
        }
        run.type("3 2");
        assertThat(record()).containsExactly(BOARD, ONE_WIN);
    }

    @Test
    void aLevelThatMadeNoMoveIsNotCounted() {
        Path file = folder.resolve("saved");
        start().type("2 2 / 1 2 / save " + file);
        start("--load", file, "--level", 10).type("3 2");
        start("--level", 10).type("2 2 / level 1");
        start().type("resume / resign");
        assertThat(record()).containsExactly(BOARD, ONE_WIN, ONE_LOSS);
    }

    @Test
    void theComputersOpeningMoveCountsToo() {
        start("--first", "computer").type("level 10 / resign");
        assertThat(record()).containsExactly(BOARD, "Level 1 (random): won 0, lost 1, drew 0.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"level 9", "computer x", "computer none / names Ann Bob", "undo / level 9 / redo"})
    void aLaterSettingChangesNoFinishedGame(String setting) throws IOException {
        Path file = folder.resolve("saved");
        TerminalRun run = start("--save", file).type(WIN + " / " + setting + " / games");
        assertThat(run.screen().menu().orElseThrow().items()).anyMatch(line -> line.contains("You - Level 1: X won"));
        start("--load", file, "--players", 2, "--level", 8).type(setting + " / save " + file);
        assertThat(Files.readString(file))
                .contains("RE[B+]", "TTL[random]TTX[person]TTO[computer]")
                .doesNotContain("Ann");
        assertThat(start().type("games").screen().menu().orElseThrow().items())
                .anyMatch(line -> line.contains("You - Level 1: X won"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aResultThatCouldNotBeWrittenIsTriedAgainAtExit(boolean mended) throws IOException {
        Path obstacle = Files.createDirectory(folder.resolve("record.lock"));
        TerminalRun run = start().type(WIN);
        if (mended) {
            Files.delete(obstacle);
        }
        assertThat(run.type("quit").status()).isEqualTo(mended ? 0 : 1);
        assertThat(run.said().contains("Your record lacks")).isEqualTo(!mended);
        assertThat(record().contains(ONE_WIN)).isEqualTo(mended);
    }
}
