package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The menu as a numbered list, and the two commands that it adds to: names and lang. */
class MenuTest {
    @TempDir
    Path folder;

    /** Opens the menu, and chooses the items that start with these words in turn. */
    static TerminalRun choose(TerminalRun run, String... labels) {
        run.type("ESCAPE");
        for (String label : labels) {
            List<String> items = run.screen().menu().orElseThrow().items();
            assertThat(items).anyMatch(item -> item.startsWith(label));
            run.type(String.valueOf(1
                    + items.stream().takeWhile(item -> !item.startsWith(label)).count()));
        }
        return run;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 / 3|15x15, 5 in a row wins. You are X",
                "2 / 10|the computer (hard) is O",
                "2 / 11|Player 1 is X",
                "3 / 2|You are O",
                "4 / 1|to win in 1",
                "5 / 2|轮到你",
                "1 /  / 2 / 3|The level is now 3",
                "99|Type a number from 1 to 6",
                "2 2|X plays 2 2",
                "size 4|4x4"
            })
    void aPipeGetsNumberedLists(String lines, String answer) {
        assertThat(Run.of("menu / " + lines, "--seed", 1).out()).contains("\n  1. Game: Tic-tac-toe 3x3\n", answer);
    }

    @Test
    void itListsTheUnfinishedGamesLatestFirst() {
        TerminalRun.words(folder, "--size", 15, "--players", 2).type("8 8");
        TerminalRun run = choose(TerminalRun.live(folder), "Unfinished");
        assertThat(run.screen().menu().orElseThrow().items()).first().asString().contains("Gomoku 15x15, move 1");
        assertThat(run.type("1").moves()).isEqualTo("8,8");
    }

    @Test
    void goingBackLeavesAPuzzleOnAndAChoiceEndsIt() {
        TerminalRun run = TerminalRun.live(folder, "--seed", 1).type("puzzle 2");
        String puzzle = run.moves();
        assertThat(choose(run, "Game", "Back", "Back").moves()).isEqualTo(puzzle);
        assertThat(choose(run, "Opponent", "Level 3").moves()).isEmpty();
    }

    @Test
    void eitherOfTwoPeopleCanStart() {
        TerminalRun run = TerminalRun.words(folder).type("names Ann Bob");
        assertThat(choose(run, "Who starts: Ann", "Bob").said()).contains("Ann is O, Bob is X");
    }

    @Test
    void twoPeopleAreScoredByName() {
        assertThat(Run.of(
                                "resign / names Ann Lee, Bob / new / resign / new / resign / names Bob, Ann Lee / names 小明 小红 / resign",
                                "--players",
                                2)
                        .out())
                .containsSubsequence(
                        "Ann Lee is X, Bob is O",
                        "Ann Lee is O, Bob is X",
                        "Ann Lee has 1, Bob has 1",
                        "Ann Lee has 1, Bob has 2",
                        "小明 has 0, 小红 has 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"names", "names Ann", "names A B C", "names Ann Ann", "names Ann Wolfeschlegelsteinhausen"})
    void otherNamesAreRefused(String line) {
        assertThat(Run.of(line).out()).contains("Type two different names").doesNotContain("Player 1");
    }

    @Test
    void namesAndMarksComeBackFromAFileAsText() {
        Path file = folder.resolve("game.sgf");
        Run.of("names \"A] ;B[aa]\" \033[2J / new / 2 2", "--save", file);
        assertThat(Run.of("moves", "--load", file).out()).contains("A] ;B[aa] is O, ?[2J is X", "Moves: 2,2\n");
    }

    @Test
    void theLanguageChangesAtOnce() {
        assertThat(Run.of("lang zh / 2 2 / 语言 英文 / undo / lang fr").out())
                .containsSubsequence("X 下在 2 2", "Took back", "Type lang en");
    }

    @Test
    void aMenuIsANumberedListAboveThePrompt() {
        assertThat(Run.of("menu / 3 / 9 / 3").out())
                .contains("Who starts?\n  1. You\n  2. The computer\n  3. Back\nChoose (1 to 3): 9\n")
                .contains("go back.\nWho starts?\n  1. You\n");
    }
}
