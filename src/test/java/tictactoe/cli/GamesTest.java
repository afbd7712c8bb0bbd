package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.features.live.screen.Screen;
import tictactoe.rules.Mark;

class GamesTest {
    @TempDir
    Path folder;

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("club.sgf"), content);
    }

    private static List<String> listed(TerminalRun run) {
        return run.screen().menu().map(Screen.Menu::items).orElse(List.of());
    }

    @Test
    void aCollectionIsListedAndANumberOpensThatGame() throws IOException {
        Path file = file("""
                (;GM[4]RU[Renju]PB[Ann]PW[B\033c\\]ob]RE[W+T];B[hh];W[ig])
                (;GM[4];B[aa];W[aa](;B[bb])(;B[cc]))
                (;GM[4]SZ[3]PB[Cy];B[aa];W[ab];B[ba];W[bb];B[ca])
                (;GM[4]SZ[9];B[ee])
                """);
        assertThat(Run.of("games " + file + " / 3 / moves").out())
                .containsSubsequence(
                        "Games 1 to 4 of 4",
                        "  1. Ann - B c]ob: O won, 2 moves. ",
                        "  2. (cannot be read",
                        "  3. Cy - Player 2: X won, 5 moves. ",
                        "  4. Player 1 - Player 2: unfinished, 1 move. ",
                        "game 3 of 4",
                        "Moves: 1,1 2,1 1,2 2,2 1,3");
        assertThat(Run.of("games " + file + " / 2").out()).contains("line 2, column 15: W[aa] is on a taken cell");
        assertThat(Run.of("games " + file + " / 2 2").moves()).startsWith("X plays 2 2");
        assertThat(Run.of("对局 " + file, "--lang", "zh").out()).contains("O 胜，2 手");
    }

    @Test
    void aLongCollectionComesAPageAtATime() {
        Path file = folder.resolve("match.sgf");
        Run.of("", "match", "easy", "random", "--games", 130, "--save", file);
        TerminalRun run = TerminalRun.live(folder.resolve("state")).type("games " + file);
        assertThat(listed(run)).hasSize(102).element(100).isEqualTo("More games");
        assertThat(listed(run.type("101"))).hasSize(31).element(1).asString().startsWith("No. 102, random - easy: ");
        assertThat(run.answer("2")).anyMatch(line -> line.contains("game 102 of 130"));
        assertThat(listed(run.type("games " + file + " 130"))).hasSize(2);
        assertThat(run.status()).isZero();
    }

    @Test
    void aFileWithNoGameOrOneThatIsCutOffIsRefusedWithItsCause() throws IOException {
        assertThat(Run.of("games " + file("a shopping list")).out()).contains("no SGF file");
        assertThat(Run.of("games " + folder.resolve("none")).out()).contains("no such file");
        assertThat(Run.of("load " + file("(;GM[4])(;GM[4]!)(;GM[4])") + " 3").out())
                .contains("\"!\" does not belong");
    }

    @Test
    void ownGamesAreListedWithTheFinishedOnesAndOneIsOpened() {
        Path state = folder.resolve("state");
        TerminalRun first = TerminalRun.live(state, "--seed", 1);
        assertThat(first.answer("games")).anyMatch(line -> line.contains("no games yet"));
        assertThat(first.type("2 2 / resign").status()).isZero();

        TerminalRun run = TerminalRun.live(state, "--players", 2).type("names Ann Bob / 1 1 / games");
        assertThat(listed(run))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("Ann - Bob: unfinished, 1 move."),
                        line -> assertThat(line).startsWith("You - Level 1: O won, 2 moves."),
                        line -> assertThat(line).isEqualTo("Back"));
        assertThat(run.type("2").screen().game().resigned()).contains(Mark.X);
        assertThat(run.status()).isZero();
    }

    @Test
    void choosingTheGameInPlayDoesNotScoreItAgain() {
        TerminalRun run = TerminalRun.words(folder).type("2 2 / resign");
        String score = run.said()
                .lines()
                .filter(line -> line.startsWith("Score"))
                .findFirst()
                .orElseThrow();
        assertThat(run.answer("games / 1")).contains(score);
        assertThat(run.status()).isZero();
    }

    @Test
    void aPipeHasNoGamesOfItsOwn() {
        assertThat(Run.of("games").out()).contains("only in a terminal", "games FILE");
    }
}
