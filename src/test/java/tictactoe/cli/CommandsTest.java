package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that change the kind of game, go to a position, or say where the marks are. */
class CommandsTest {
    private static String play(String input, Object... options) {
        return Run.of(
                        input,
                        Stream.concat(Stream.of("--seed", 1), Stream.of(options))
                                .toArray())
                .out();
    }

    @Test
    void sizeStartsTheGameThatTheOptionWould() {
        assertThat(Run.of("size 6 x 7 4 / 3 3 / 1 1", "--seed", 3).moves())
                .isEqualTo(Run.of("3 3 / 1 1", "--seed", 3, "--size", "6x7", "--win", 4)
                        .moves())
                .hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "size 15|15x15, 5 in a row wins. You are X",
                "大小十五|15x15, 5 in a row",
                "gomoku|15x15, 5 in a row",
                "2 2 / size 4|4x4, 4 in a row wins. You are X, the computer (random) is O. Seed 1. Round 2.",
                "size 27|from 3 to 26",
                "size|from 3 to 26",
                "size 4 5|can be 3 to 4 long",
                "players 2|Player 1 is X",
                "players 3|0 (watch",
                "rule renju|15x15 renju",
                "size 6 4 / rule standard|6x6, exactly 4",
                "rule renju / size 4|4x4, 4 in a row",
                "rule caro|freestyle, standard, renju",
                "notation gomoku / a1 / notation rows / moves|Moves: 3,1 ",
                "notation chess|notation rows",
                "难度 三|The level is now 3.",
                "undo x|like: undo 3",
                "undo 0|like: undo 3",
                "row 4|from 1 to 3",
                "help size|size 15 is gomoku"
            })
    void aCommandDoesItOrSaysHow(String input, String answer) {
        assertThat(play(input)).contains(answer);
    }

    @Test
    void theComputersPlayOneGameAndThenWait() {
        assertThat(play("players 0").lines().filter(line -> line.matches("([XO] wins|Draw).*")))
                .hasSize(1);
    }

    @Test
    void undoGoesBackSoManyTimesAndRedoReturnsOneByOne() {
        assertThat(play("1 1 / 2 2 / 3 3 / undo 2 / moves / redo / moves / undo 99 / moves", "--players", 2)
                        .lines())
                .containsSubsequence("Took back O 2 2, X 3 3.", "Moves: 1,1", "Moves: 1,1 2,2", "Moves:");
    }

    @Test
    void withoutABoardATurnIsTheMovesAndThePrompt() {
        String out = play(
                "1 1 / row 8 / row 2 / moves", "--no-board", "--size", 15, "--players", 2, "--moves", "8,8 8,9 8,7");
        assertThat(out.lines().skip(1))
                .containsExactly(
                        "O to move (row column): 1 1",
                        "O plays 1 1",
                        "X to move (row column): row 8",
                        "Row 8: X in columns 7, 8; O in column 9.",
                        "X to move (row column): row 2",
                        "Row 2 is empty.",
                        "X to move (row column): moves",
                        "Moves: 8,8 8,9 8,7 1,1",
                        "On the board: X on 8 7, 8 8; O on 1 1, 8 9.",
                        "X to move (row column): ");
        assertThat(play("board", "--no-board")).containsOnlyOnce("1     |   |");
    }

    @ParameterizedTest
    @ValueSource(strings = {"h8 i9 j7", "H8I9J7", "1. h8 i9 2. j7", "Moves: h8 i9 j7"})
    void aPastedListPlaysBothSides(String list) {
        assertThat(play(list + " / moves", "--rule", "standard")).contains("O plays i9", "Moves: h8 i9 j7 ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "h8 i9 h8|move 3, \"h8\", is on a taken cell",
                "h8 i9 z9|columns a to o",
                "h8 i9 what|is no cell",
                "h8 pass i9|a pass can only",
                "f8 a1 g8 a3 h9 a5 h10 a7 h8|Forbidden: move 9"
            })
    void aPastedListWithAFaultPlaysNothing(String list, String cause) {
        assertThat(play(list, "--rule", "renju")).contains(cause).doesNotContain(" plays ");
    }

    @Test
    void aForbiddenMoveCostsNoTurn() {
        assertThat(play("h8 / m2", "--rule", "renju", "--moves", "f8 a1 g8 a3 h9 a5 h10 a7"))
                .containsSubsequence("\nForbidden: h8 would make two open threes", "X plays m2");
    }

    @Test
    void loadOpensAnyGameOfAFileUnlessTheNumberIsPartOfItsName(@TempDir Path folder) throws IOException {
        Path games = Files.writeString(folder.resolve("games"), "(;GM[4];B[aa])(;GM[4];B[hh])(;GM[4];B[bb])");
        Files.writeString(folder.resolve("games 3"), "(;GM[4];B[cc])");
        assertThat(play("load " + games + " 2 / moves / load " + games + " 3 / moves / load " + games + " 4"))
                .containsSubsequence("Moves: 8,8", "Moves: 3,3", "from 1 to 3");
    }

    @Test
    void noTipReachesAPipe() {
        assertThat(play("size 15 / h8 / resign / new / resign"))
                .contains("plays")
                .doesNotContain("Tip", "books");
    }

    @Test
    void twoPeopleSwapMarksEachRoundAndAreScoredAsPlayers() {
        assertThat(play("resign / new / resign", "--players", 2))
                .containsSubsequence(
                        "Player 1 is X, Player 2 is O.",
                        "Player 1 is O, Player 2 is X.",
                        "Player 1 has 1, Player 2 has 1");
    }
}
