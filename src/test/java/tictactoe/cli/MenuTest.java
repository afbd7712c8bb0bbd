package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.text.Language;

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
                "2 / 3 / 1|15x15, 5 in a row wins. You are X",
                "2 / 2|6x6, 4 in a row wins",
                "3 / 10|the computer (hard) is O",
                "4 / 2|Player 1 is X",
                "5 / 2|You are O",
                "6 / 1|to win in 1",
                "7|kept only in a terminal",
                "9 / 2|轮到你",
                "2 /  / 3 / 3|The level is now 3",
                "99|Type a number from 1 to 10",
                "2 2|X plays 2 2",
                "size 4|4x4"
            })
    void aPipeGetsNumberedLists(String lines, String answer) {
        assertThat(Run.of("menu / " + lines, "--seed", 1).out()).contains("\n  2. Game: Tic-tac-toe 3x3\n", answer);
    }

    private static List<String> items(TerminalRun run) {
        return run.screen().menu().orElseThrow().items();
    }

    @Test
    void oneListHoldsTheFinishedAndTheUnfinishedGames() {
        TerminalRun.words(folder, "--size", 15, "--players", 2).type("8 8");
        TerminalRun run = choose(TerminalRun.live(folder).type("2 2 / resign"), "Your games");
        List<String> listed = items(run);
        assertThat(listed).hasSize(3);
        assertThat(listed.get(0)).contains("O won", "3x3");
        assertThat(listed.get(1)).contains("unfinished", "Gomoku 15x15");
        assertThat(items(run.type("3"))).contains("Your games");
        assertThat(items(run.type("games"))).isEqualTo(listed);
        assertThat(run.type("2").moves()).isEqualTo("8,8");
    }

    @Test
    void theWayBackIsEscAndLeadsToTheItemThatWasChosen() {
        TerminalRun run = TerminalRun.live(folder).type("ESCAPE / 4 / 99");
        assertThat(run.said()).contains("press Esc to go back");
        assertThat(run.type("ESCAPE").screen().menu().orElseThrow().selected()).isEqualTo(3);
    }

    @Test
    void theNumbersStayPut() {
        TerminalRun run = TerminalRun.live(folder, "--seed", 3);
        List<String> atFirst = items(run.type("ESCAPE"));
        List<String> later = items(run.type("2 2 / 1 3 / 3 1 / ESCAPE"));
        assertThat(later.get(0)).isEqualTo("Next: Tic-tac-toe 3x3, take on level 2");
        assertThat(later.subList(1, later.size())).isEqualTo(atFirst.subList(1, atFirst.size()));
        assertThat(Run.of("menu").out()).contains(atFirst);
    }

    @Test
    void theFourthOpponentIsAFriendOnAnotherMachine() {
        String answer = Run.of("host")
                .out()
                .lines()
                .filter(line -> line.contains("terminal"))
                .findFirst()
                .orElseThrow();
        assertThat(Run.of("menu / 4 / 4").out()).contains("  4. A friend, on another machine\n", answer);
    }

    @Test
    void theFirstItemNeverLeavesAGameThatIsUnderWay() {
        TerminalRun run = TerminalRun.live(folder).type("2 2");
        String moves = run.moves();
        assertThat(run.type("puzzle / ESCAPE / 1").moves()).isEqualTo(moves);
    }

    @ParameterizedTest
    @EnumSource
    void noOtherGameIsNamedLikeConnectFourAndGomokuHasOneEntry(Language language) {
        TerminalRun run = TerminalRun.live(folder, "--lang", language.name()).type("ESCAPE / 2");
        String gravity = language.text("twists.gravity.menu");
        assertThat(items(run))
                .contains(gravity)
                .filteredOn(item -> item.matches("(?i).*(gomoku|renju|五子棋).*"))
                .hasSize(1);
        assertThat(items(run)).noneMatch(item -> !item.equals(gravity) && item.matches("(?i).*(four|四子).*"));
    }

    @Test
    void goingBackLeavesAPuzzleOnAndAChoiceEndsIt() {
        TerminalRun run = TerminalRun.live(folder, "--seed", 1).type("puzzle 2");
        String puzzle = run.moves();
        assertThat(choose(run, "Game", "Back", "Back").moves()).isEqualTo(puzzle);
        assertThat(choose(run, "Level", "Level 3").moves()).isEmpty();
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
    void aNamedWinnersNameIsInTheBanner() {
        TerminalRun run = TerminalRun.live(folder).type("names Ann Bob / a1 b1 a2 b2 a3");
        assertThat(run.screen().panel().banner()).contains("Victory for Ann!");
        assertThat(run.type("new / a1 b1 a2 b2 a3").screen().panel().banner()).contains("Victory for Bob!");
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
        assertThat(Run.of("menu / 5 / 9 / 3").out())
                .contains("Who starts?\n  1. You\n  2. The computer\n  3. Back\nChoose (1 to 3): 9\n")
                .contains("go back.\nWho starts?\n  1. You\n");
    }
}
