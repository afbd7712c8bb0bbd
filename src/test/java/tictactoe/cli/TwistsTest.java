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
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.rules.Games;

/** The twists, through the lines that a player types. */
class TwistsTest {
    @TempDir
    Path folder;

    private static Run twoPeople(String rule, String input) {
        return Run.of(input, "--rule", rule, "--players", 2, "--no-board");
    }

    static Stream<Arguments> twistsInBothLanguages() {
        return Games.twists().stream()
                .flatMap(rule -> Stream.of("en", "zh").map(language -> Arguments.of(rule.id(), language)));
    }

    /** A new twist that lacks a message fails here. */
    @ParameterizedTest
    @MethodSource("twistsInBothLanguages")
    void aWatchedGameIsSavedAndOpensWhole(String rule, String language) throws IOException {
        Path file = folder.resolve("game.sgf");
        Run watched = Run.of(
                "", "--rule", rule, "--players", 0, "--level", 3, "--seed", 1, "--save", file, "--lang", language);
        assertThat(watched.status()).isZero();
        assertThat(Files.readString(file)).contains("GM[0]").doesNotContain(";B[", ";W[");

        Run opened = Run.of(
                "help " + rule + " / help / players 2 / load " + file + " / moves / board / record",
                "--load",
                file,
                "--lang",
                language);
        assertThat(opened.status()).isZero();
        assertThat(opened.err()).isEmpty();
        List<String> lastBoard =
                watched.out().lines().dropWhile(String::isEmpty).toList();
        assertThat(opened.out().lines()).contains(lastBoard.get(0), lastBoard.get(lastBoard.size() - 2));
        assertThat(Run.of("", "match", 3, 2, "--rule", rule, "--games", 2, "--lang", language)
                        .status())
                .isZero();
    }

    @Test
    void inMisereALineLoses() {
        assertThat(twoPeople("Misère", "1 1 / 2 1 / 1 2 / 2 2 / 1 3").out())
                .contains("\nO wins: X has completed a line.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7  | 4                   | X 6 4
            7  | 4453                | X 6 4, O 5 4, X 6 5, O 6 3
            7  | ddec                | X 6 4, O 5 4, X 6 5, O 6 3
            7  | d1 d2 / e1 / c      | X 6 4, O 5 4, X 6 5, O 6 3
            7  | 6,4 5,4             | X 6 4, O 5 4
            7  | 4 4 5               | X 6 4, O 5 4, X 6 5
            7  | 64                  | X 6 6, O 6 4
            7  | 6 4 / 5,4           | X 6 4, O 5 4
            7  | 第四列 / ４           | X 6 4, O 5 4
            12 | 12 / 11 / 5 12      | X 6 12, O 6 11, X 5 12
            """)
    void underGravityAMoveIsAColumnOrItsCell(int columns, String input, String moves) {
        assertThat(Run.of(input, "--rule", "gravity", "--size", "6x" + columns, "--players", 2)
                        .moves())
                .containsExactly(moves.replaceAll("([XO])", "$1 plays").split(", "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gravity   | 444444              | 4       | Column 4 is full
            gravity   | 4                   | 2 4     | would fall to 5 4
            gravity   | 4                   | 8       | off the board
            gravity   | 4                   | 4444444 | move 6, "4", is in a full column
            gravity   | 4                   | 0       | off the board
            gravity   | 4                   | 1 99    | off the board
            vanishing | 1,1 1,2 1,3 2,1 2,3 2,2 | 1 1 | vanishes only after your move
            ultimate  | 1,2                 | 1 1     | sends you to the top board (1 4 to 3 6)
            ultimate  | 1,2 1,4 1,3 1,7 1,1 | 2 2     | the top left board, which is closed
            ultimate  | 1,2                 | size 5  | needs 9x9
            """)
    void aRefusalSaysWhyAndCostsNoTurn(String rule, String moves, String typed, String why) {
        Run run = Run.of("moves / " + typed + " / moves", "--rule", rule, "--players", 2, "--moves", moves);
        assertThat(run.out()).contains(why);
        assertThat(run.out().lines().filter(line -> line.startsWith("Moves:")))
                .hasSize(2)
                .satisfies(lists -> assertThat(lists.get(0)).isEqualTo(lists.get(1)));
    }

    @Test
    void aMarkThatVanishesIsNamedAndUndoBringsItBack() {
        String out = twoPeople("vanishing", "1 1 / 1 2 / 1 3 / 2 1 / 2 3 / 2 2 / 3 1 / undo / row 1")
                .out();
        assertThat(out).containsSubsequence("X on 1 1 vanishes", "\nVanishes: 1 1\n", "Took back", "X in columns 1, 3");
    }

    @Test
    void withoutABoardUltimateSaysWhereToPlayAndWhoOwnsWhat() {
        assertThat(twoPeople("ultimate", "1 2 / 1 4 / 1 3 / 1 7 / 1 1 / moves").out())
                .containsSubsequence(
                        "O must play in the top board",
                        "X takes the top left board",
                        "O may play in any open board",
                        "X has won the top left board");
    }

    @Test
    void aTwistBringsItsBoardAndLeavingItBringsTheUsualOne() {
        assertThat(Run.of("size 15 / gravity / size 8 / 规则 终极 / rule freestyle").out())
                .containsSubsequence(
                        "6x7 gravity, 4 in a row", "8x8 gravity, 4 in a row", "9x9 ultimate", "3x3, 3 in a row");
    }

    @Test
    void anUnfinishedTwistIsResumedAndAFinishedOneEntersTheRecord() {
        TerminalRun first =
                TerminalRun.words(folder, "--rule", "gravity", "--seed", 1).type("4 / 4");
        String moves = first.moves();
        assertThat(first.status()).isZero();

        TerminalRun second = TerminalRun.words(folder).type("resume");
        assertThat(second.moves()).isEqualTo(moves);
        assertThat(second.answer("resign / record")).anyMatch(line -> line.equals("Connect Four:"));
        assertThat(second.complete("rule u")).containsExactly("ultimate");
        assertThat(second.complete("rule c")).containsExactly("connect4");
        assertThat(second.complete("help 四")).containsExactly("四子棋");
        assertThat(second.status()).isZero();
    }

    @Test
    void drawsOnThreeByThreeLeadToTheTwists() {
        String draw = "1 1 / 2 2 / 3 3 / 1 2 / 3 2 / 3 1 / 1 3 / 2 3 / 2 1";
        TerminalRun run = TerminalRun.words(folder, "--players", 2);
        assertThat(run.answer(draw + " / new / " + draw)).anyMatch(line -> line.matches("Tip: .*ultimate.*"));
        assertThat(run.answer("help ultimate")).hasSize(3);
        assertThat(run.status()).isZero();
    }

    @Test
    void theMenuStartsATwistAndWhatItCannotOfferSaysSo() {
        assertThat(Run.of("menu / 2 / 5 / 4 / setup / goto 1 / pass", "--players", 2)
                        .out())
                .containsSubsequence("6x7 gravity", "X plays 6 4", "has no setup", "no passing");
    }

    @Test
    void aTwistIsInRowsHoweverItStartsAndGomokuLeadsBack() {
        String typed = "menu / 2 / 7 / 1 1 / notation gomoku / gomoku / h8 / gravity / gomoku / a1";
        assertThat(Run.of(typed, "--size", 15, "--notation", "gomoku", "--players", 2)
                        .out())
                .containsSubsequence("X plays 1 1", "by row and column", "15x15, 5", "X plays h8", "X plays a1");
    }

    @Test
    void plainOutputDrawsTheRule() {
        assertThat(Run.of("4", "--rule", "gravity", "--players", 2).out())
                .contains("\n5     |   |   | v |   |   |\n", "\n6   v | v | v |(X)| v | v | v\n");
        assertThat(Run.of("", "--rule", "vanishing", "--moves", "1,1 1,2 1,3 2,1 2,3 2,2")
                        .out())
                .contains("\n1   x | O | X\n");
        assertThat(Run.of("", "--rule", "ultimate", "--moves", "1,2 1,4 1,3 1,7 1,1 9,9")
                        .out())
                .contains("\n2   x  x  x | .  .  . | .  .  .\n", "\n9   .  .  . | .  .  . | _  _ (O)\n");
    }

    @Test
    void optionsThatDoNotFitATwistAreUsageErrors() {
        Run.of("", "--rule", "vanishing", "--size", 4).assertRefused(2, "vanishing", "3x3");
        Run.of("", "solve", "--rule", "ultimate", "--win", 4).assertRefused(2, "ultimate", "9x9");
        Run.of("", "--rule", "misere", "--moves", "1,1 pass").assertRefused(2, "move 2");
        Run.of("", "--rule", "gravity", "--opponent", "no-such-program").assertRefused(2, "no twists");
        Run.of("", "match", "easy", "no-such-program", "--rule", "gravity").assertRefused(2, "no twists");
    }

    @Test
    void solveGivesTheLineOfALongWin() {
        assertThat(Run.of("", "solve", "--rule", "gravity", "--moves", "3246313", "--time-limit", 600)
                        .out())
                .containsPattern("\nBest line:( \\d,\\d){20,}\n");
    }

    @Test
    void solveProvesATwist() {
        assertThat(Run.of("", "solve", "--rule", "gravity", "--moves", "2252576253462244111563365343671351441")
                        .out())
                .startsWith("X wins with best play.\nBest move: ");
        assertThat(Run.of("", "solve", "--rule", "misere").out())
                .startsWith("Draw with best play.\nBest move: 2 2\nNodes");
        assertThat(Run.of("", "solve", "--rule", "vanishing").out()).containsPattern("\nBest line:( \\d,\\d){13}\n");
        Run unknown = Run.of("", "solve", "--rule", "ultimate", "--time-limit", "0.01");
        assertThat(unknown.status()).isEqualTo(3);
        assertThat(unknown.out()).startsWith("Unknown").contains("Best guess: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            misere    |                     | hint    | Hint: 2 2 makes no line
            misere    |                     | analyse | Option 1 1: loss in 5
            misere    | 1,1 2,2 1,2         | threats | X would lose on 1 3
            gravity   |                     | hint    | Hint: 6 4 lies on 7 of the lines
            gravity   | 3344                | hint    | makes two threats at once
            gravity   | 12121               | hint    | Hint: 3 1 blocks
            gravity   | 1122773             | threats | X would win on 6 4
            vanishing |                     | analyse | Option 1 2: win in 7
            vanishing | 2,2 1,1 1,2 3,2 2,1 2,3 | threats | Neither side
            vanishing | 1,1 2,1 1,2 3,3 3,2 2,2 | threats | O would win on 1 1, once the mark there has vanished
            ultimate  | 1,2 1,4 1,3 1,7     | threats | X would take a small board on 1 1
            ultimate  | 5,5                 | hint    | That is a guess
            misere    | 1,1 2,1 1,2 2,2 1,3 | review  | Mistake: move 1
            """)
    void theCoachSpeaksInTheRulesWords(String rule, String moves, String command, String words) {
        assertThat(Run.of(command, "--rule", rule, "--players", 2, "--moves", moves == null ? "" : moves)
                        .out())
                .contains(words);
    }

    @ParameterizedTest
    @CsvSource({"misere", "gravity", "vanishing", "ultimate"})
    void aPuzzleIsSolvedByItsHints(String rule) {
        String input = "puzzle 2";
        for (int move = 0; move < 2; move++) {
            String hint = Run.of(input + " / hint", "--rule", rule, "--seed", 1)
                    .out()
                    .lines()
                    .filter(line -> line.startsWith("Hint: "))
                    .findFirst()
                    .orElseThrow();
            input += " / " + hint.substring("Hint: ".length(), "Hint: 1 1".length());
        }
        assertThat(Run.of(input, "--rule", rule, "--seed", 1).out()).contains("to win in 2", "\nSolved");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;GM[0]SZ[7:6]RU[Gravity];TTB[aa])       | would fall
            (;GM[0]SZ[3]RU[Misere];TTB[aa];W[])      | does not belong
            (;GM[0]SZ[3]RU[Misere]AB[aa])            | does not belong
            (;GM[0]SZ[4]RU[Vanishing])               | is not played on a board of that size
            (;GM[0]SZ[3]RU[Quantum];TTB[aa])         | RU[Quantum] is none that this version knows
            """)
    void aFileThatBreaksItsTwistIsRefused(String sgf, String why) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.sgf"), sgf);
        Run.of("", "--load", file, "--rule", "freestyle").assertRefused(1, why);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ddec", "D D E C", "d,d,e,c", "d1 d2 e1 c1", "d6d5e6c6", "4,4,5,3", "4, 4, 5, 3", "6,4 5,4 5 c"})
    void aListUnderGravityMayBeWrittenInManyWays(String moves) {
        assertThat(Run.of("moves", "--rule", "gravity", "--players", 2, "--moves", moves)
                        .out())
                .contains("Moves: 6,4 5,4 6,5 6,3\n");
    }

    @ParameterizedTest
    @CsvSource({"3330,columns count from 1", "d1 d3,would fall", "ddxc,is no cell"})
    void aWrongListUnderGravityIsExplained(String moves, String why) {
        Run.of("", "--rule", "gravity", "--moves", moves).assertRefused(2, why);
    }

    @Test
    void aTwistThatWasLeftGoesForNoFile() throws IOException {
        Path list = Files.writeString(folder.resolve("g.txt"), "h8 i9\n");
        assertThat(Run.of("gravity / gomoku / load " + list + " / moves").out()).contains("Moves: h8 i9");
    }

    @ParameterizedTest
    @CsvSource({"gravity", "vanishing", "misere", "ultimate"})
    void aGomokuListThatATwistRefusesGetsAdviceThatWorks(String twist) throws IOException {
        Path list = Files.writeString(folder.resolve("g.txt"), "h8 i9\n");
        assertThat(Run.of(twist + " / load " + list + " / gomoku / load " + list + " / moves")
                        .out())
                .containsSubsequence("the rule in play, " + twist, "type gomoku", "Moves: h8 i9");
    }

    @Test
    void aFileOrLinkThatCountsColumnsFromZeroIsToldSo() throws IOException {
        Path list = Files.writeString(folder.resolve("zero.txt"), "3330\n");
        Run.of("", "--rule", "gravity", "--load", list).assertRefused(1, "columns count from 1");
        Run.of("", "--load", "https://example.org/?pos=4450").assertRefused(1, "columns count from 1");
    }

    @Test
    void aChosenTwistGoesForAMoveListButNeverForAGomokuFile() throws IOException {
        Path list = Files.writeString(folder.resolve("list.txt"), "4453\n");
        assertThat(Run.of("moves", "--rule", "gravity", "--load", list).out()).contains("Moves: 6,4 5,4 6,5 6,3");
        Path gomoku = Files.writeString(folder.resolve("gomoku.sgf"), "(;GM[4]SZ[15];B[hh])");
        assertThat(Run.of("misere / load " + gomoku).out()).contains("15x15, 5 in a row wins");
    }
}
