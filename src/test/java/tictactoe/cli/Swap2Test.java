package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.features.live.screen.Panel;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.lib.gomocup.FakeProgram;
import tictactoe.rules.Mark;

/** The opening rule, through the lines that a player types. */
class Swap2Test {
    /** The computer takes X after the first, and keeps O after the second. */
    private static final String GOOD_FOR_X = "h8 a1 i8";

    private static final String GOOD_FOR_O = "a1 h8 o15";

    @TempDir
    private Path folder;

    private static Object[] options(Object... more) {
        return Stream.concat(Stream.of("--opening-rule", "swap2", "--rule", "standard", "--seed", 1), Stream.of(more))
                .toArray();
    }

    private static List<String> play(String input, Object... more) {
        Run run = Run.of(input, options(more));
        assertThat(run.status() + run.err()).isEqualTo("0");
        return run.out().lines().toList();
    }

    private TerminalRun live(Object... more) {
        return TerminalRun.live(folder, options(more));
    }

    /** The number of stones, who has X, and the status. */
    private static String state(TerminalRun run) {
        Panel panel = run.screen().panel();
        String x = panel.players().stream()
                .filter(player -> player.mark() == Mark.X)
                .findFirst()
                .orElseThrow()
                .name();
        return run.screen().game().moveNumber() + ", " + x + ", " + panel.status();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g7                         | no swap. Player 1 is X | 0, Player 2 has 1
            swap                       | a swap. Player 1 is O  | 0, Player 2 has 1
            swap / g7                  | a swap. Player 1 is O  | 1, Player 2 has 0
            two / g7 / g9 / f6         | no swap. Player 1 is O | 1, Player 2 has 0
            two / g7 g9 / swap         | a swap. Player 1 is X  | 1, Player 2 has 0
            加两子 / g7 g9 / 交换 / f6 | a swap. Player 1 is X  | 0, Player 2 has 1
            """)
    void theScoreFollowsThePlayersThroughEveryChoice(String choices, String settled, String score) {
        assertThat(play("h8 / i9 / j7 / " + choices + " / resign", "--players", 2))
                .anyMatch(line -> line.startsWith("Swap2: Player 2 chooses"))
                .anyMatch(line -> line.startsWith("Swap2: settled with " + settled))
                .containsSubsequence("X plays h8", "O plays i9", "X plays j7")
                .anyMatch(line -> line.startsWith("Score: Player 1 has " + score));
    }

    @Test
    void undoAndRedoWalkThroughEveryStoneAndChoice() {
        TerminalRun run = live("--players", 2);
        List<String> states = new ArrayList<>(List.of(state(run)));
        for (String line : List.of("h8", "i9", "j7", "two", "g7", "g9", "swap", "f6")) {
            states.add(state(run.type(line)));
        }
        assertThat(states)
                .containsExactly(
                        "0, Player 1, Swap2: Player 1 places stone 1, an X",
                        "1, Player 2, Swap2: Player 1 places stone 2, an O",
                        "2, Player 1, Swap2: Player 1 places stone 3, an X",
                        "3, Player 1, Swap2: Player 2 chooses",
                        "3, Player 1, Swap2: Player 2 places stone 4, an O",
                        "4, Player 2, Swap2: Player 2 places stone 5, an X",
                        "5, Player 2, Swap2: Player 1 chooses",
                        "5, Player 1, O's turn",
                        "6, Player 1, X's turn");
        for (int step = states.size() - 2; step >= 0; step--) {
            assertThat(state(run.type("undo"))).isEqualTo(states.get(step));
            assertThat(state(reopened(run))).isEqualTo(states.get(step));
        }
        for (String state : states.subList(1, states.size())) {
            assertThat(state(run.type("redo"))).isEqualTo(state);
        }
        assertThat(run.answer("redo")).containsExactly("There is nothing to redo.");
    }

    private TerminalRun reopened(TerminalRun run) {
        Path file = folder.resolve("game.sgf");
        assertThat(run.answer("save " + file + " / load " + file)).contains("Loaded " + file);
        return run;
    }

    @Test
    void anotherChoiceReplacesTheOneThatWasTakenBack() {
        TerminalRun run = live("--players", 2).type("h8 i9 j7 / swap / g7 / undo");
        assertThat(run.answer("undo")).first().isEqualTo("Took back the choice.");
        assertThat(state(run.type("g7"))).isEqualTo("4, Player 1, X's turn");
        assertThat(run.answer("undo / two / redo")).last().isEqualTo("There is nothing to redo.");
    }

    @Test
    void theComputerTakesTheBetterSideAndUndoTakesItsChoiceBack() {
        TerminalRun run = live().type(GOOD_FOR_X);
        assertThat(run.said()).contains("settled with a swap. You are O");
        assertThat(state(run)).isEqualTo("3, Computer (random), Your turn");
        assertThat(state(run.type("undo"))).isEqualTo("2, You, Swap2: you place stone 3, an X");
        assertThat(state(run.type("redo"))).isEqualTo("3, Computer (random), Your turn");
        assertThat(state(run.type("undo 3 / " + GOOD_FOR_O))).isEqualTo("4, You, Your turn");
    }

    @Test
    void thePlayersTakeTurnsToOpenWhateverMarksTheyHad() {
        TerminalRun run = live().type(GOOD_FOR_X + " / new");
        assertThat(state(run)).isEqualTo("3, Computer (random), Swap2: your choice");
        assertThat(run.screen().shortcuts()).startsWith(Shortcut.command("swap"), Shortcut.command("two"));
        assertThat(state(run.type("swap"))).isEqualTo("4, You, Your turn");
        assertThat(state(run.type("retry 4"))).isEqualTo("3, Computer (random), Swap2: your choice");
        assertThat(run.answer("undo")).containsExactly("There is nothing to undo.");
        assertThat(state(run.type("new"))).isEqualTo("0, You, Swap2: you place stone 1, an X");
    }

    @Test
    void aGameIsResumedInItsOpeningAndTheRecordFollowsThePlayer() {
        live("--first", "computer", "--moves", GOOD_FOR_O).type("two").status();
        TerminalRun run = TerminalRun.live(folder).type("resume");
        assertThat(run.said()).contains("Swap2: you place two more");
        assertThat(state(run)).isEqualTo("3, Computer (random), Swap2: you place stone 4, an O");
        assertThat(run.type("7 7 / 15 15").said()).contains("no swap. You are X");
        assertThat(run.type("resign").screen().panel().players())
                .extracting(player -> player.points().orElseThrow())
                .containsExactly(0, 1);
        assertThat(String.join("\n", TerminalRun.words(folder).answer("record")))
                .contains("won 0, lost 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            swap                           | That is no choice now. Swap2: Player 1 places three
            h8 i9 j7 / two / two           | That is no choice now. Swap2: Player 2 places two
            h8 i9 j7 / two / g7 g9 / two   | That is no choice now. Swap2: Player 1 chooses
            h8 i9 j7 / swap / swap         | There is no side to choose
            opening off / swap             | That is a choice under the opening rule swap2
            size 3 / two                   | That is a choice under the opening rule swap2
            opening soosorv                | The opening rule is swap2
            h8 a1 i8 / hint                | The coach would swap
            a1 h8 o15 / hint               | The coach would play
            h8 / hint                      | The coach would place
            """)
    void theseLinesAreAnswered(String lines, String answer) {
        assertThat(play(lines, "--players", 2)).anyMatch(line -> line.startsWith(answer));
    }

    @Test
    void aReviewFindsNoFaultWithTheStonesThatWereLaidOut() {
        String game = GOOD_FOR_O + " / review";
        assertThat(play("opening off / " + game, "--players", 2)).anyMatch(line -> line.contains("retry"));
        assertThat(play(game, "--players", 2)).noneMatch(line -> line.contains("retry"));
    }

    @Test
    void thePromptTurnsItOnWithABoardThatItFits() {
        assertThat(Run.of("opening swap2 / size 9", "--seed", 1)
                        .out()
                        .lines()
                        .filter(line -> line.matches("\\d+x.*|Swap2.*")))
                .extracting(line -> line.split("[,:]", 2)[0])
                .containsExactly("3x3", "15x15", "Swap2", "9x9", "Swap2");
    }

    @Test
    void theComputerFinishesAnOpeningThatWasBegunForIt() {
        assertThat(state(live("--first", "computer", "--moves", "h8")))
                .isEqualTo("3, Computer (random), Swap2: your choice");
    }

    @Test
    void twoComputersPlayItOut() {
        assertThat(play("", "--players", 0, "--level", "easy", "--size", 9, "--no-board"))
                .anyMatch(line -> line.startsWith("Swap2: settled"))
                .anyMatch(line -> line.startsWith("Score: X"));
    }

    @Test
    void whatItDoesNotFitIsRefused() {
        Run.of("", "--opening-rule", "swap2", "--size", 3).assertRefused(2, "five in a row");
        Run.of("", "--opening-rule", "swap2", "--rule", "gravity").assertRefused(2, "five in a row");
        Run.of("", "--opening-rule", "swap3").assertRefused(2, "swap2 or off");
        Run.of("", options("--moves", "h8 pass")).assertRefused(2, "pass");
        Run.of("", "match", "1", "2", "--opening-rule", "swap2", "--openings", "list.txt")
                .assertRefused(2, "--openings");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SZ[15]TTOR[swap2 swap two]", "SZ[3]TTOR[swap2]"})
    void aFileWithAnImpossibleOpeningIsRefused(String properties) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.sgf"), "(;GM[4]TTV[3]" + properties + ")");
        Run.of("", "--load", file).assertRefused(1, "TTOR");
    }

    @Test
    void aProgramIsAskedAndThenSentTheBoardWithNoRestart() throws IOException {
        Path log = folder.resolve("log");
        List<String> lines =
                play(GOOD_FOR_O + " / g7", "--opponent", FakeProgram.command("swapper", log), "--move-time", 20_000);
        assertThat(lines).anyMatch(line -> line.startsWith("Swap2: settled with a swap. You are O"));
        assertThat(String.join("|", Files.readAllLines(log)))
                .endsWith("INFO rule 1|SWAP2BOARD|0,14|7,7|14,0|DONE|BOARD|0,14,1|7,7,2|14,0,1|6,8,2|DONE|END");
    }

    @Test
    void aLevelTakesOverFromAProgramThatDoesNotKnowIt() {
        assertThat(play("", "--first", "computer", "--opponent", FakeProgram.command("plain"), "--move-time", 20_000))
                .anyMatch(line -> line.contains("does it know SWAP2BOARD?"))
                .anyMatch(line -> line.startsWith("Swap2: your choice"));
    }

    @Test
    void aMatchNamesAndScoresThePlayersByTheMarksThatTheyChose() throws IOException {
        Path log = folder.resolve("log");
        Run run = Run.of(
                "",
                "match",
                FakeProgram.command("swapper", log),
                "medium",
                "--opening-rule",
                "swap2",
                "--games",
                2,
                "--seed",
                1,
                "--move-time",
                20_000);
        assertThat(run.out())
                .contains("15x15", "freestyle with swap2", "Result: +0 -2 =0")
                .containsPattern("Game 1: medium \\(X\\) against \\S+ \\(O\\): medium wins at")
                .containsPattern("Game 2: \\S+ \\(X\\) against medium \\(O\\): medium wins at");
        assertThat(Files.readAllLines(log))
                .filteredOn(line -> line.matches(".*(START|BOARD).*"))
                .containsExactly("START 15", "SWAP2BOARD", "BOARD", "RESTART", "SWAP2BOARD", "BOARD");
    }
}
