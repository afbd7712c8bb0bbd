package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.board.Notation;
import tictactoe.core.text.Language;
import tictactoe.core.text.Words;
import tictactoe.lib.format.file.TestFiles;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.rules.Game;
import tictactoe.rules.Games;
import tictactoe.rules.Rules;

/** What a loaded file does to the notation and the board. */
class LoadTest {
    private static final String FOUR_IN_A_ROW = "h8 a1 h9 a3 h10 a5 h11 h7";

    @TempDir
    Path folder;

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("game.txt"), content);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                FOUR_IN_A_ROW,
                "(;GM[4]RU[Renju];B[hh];W[ao];B[hg];W[am];B[hf];W[ak];B[he];W[hi])",
                "(;GM[4]RU[Swap2];B[hh];W[ao];B[hg];W[am];B[hf];W[ak];B[he];W[hi])"
            })
    void aMoveTypedAfterAGomokuFileCountsRowsAsTheFileDoes(String content) throws IOException {
        Path file = file(content);
        assertThat(Run.of("h12", "--load", file).out()).contains("X plays h12", "X wins");
        assertThat(Run.of("", "--load", file, "--moves", "h12").out()).contains("X wins");
        assertThat(Run.of("load " + file + " / h12").out()).contains("rows count from the bottom", "X wins");
        assertThat(Run.of("", "solve", "--load", file).out()).contains("h12");
    }

    @Test
    void aChosenNotationStaysAndSoDoesThatOfOtherFiles() throws IOException {
        Path file = file(FOUR_IN_A_ROW);
        assertThat(Run.of("4 8", "--load", file, "--notation", "rows").out()).contains("X wins");
        assertThat(Run.of("load " + file + " / 4 8", "--notation", "rows").out())
                .contains("X wins");
        assertThat(Run.of("notation rows / load " + file + " / 4 8").out()).contains("X wins");
        assertThat(Run.of("1 2", "--load", file("8,8 7,9")).moves()).containsExactly("X plays 1 2");
        assertThat(Run.of("1 2", "--load", file("(;GM[4]RU[Freestyle])")).moves())
                .containsExactly("X plays 1 2");
    }

    @ParameterizedTest
    @CsvSource({"size 19,19x19 5", "size 9 4,9x9 4", "size 8,15x15 5", "size 3,15x15 5"})
    void aTypedLoadOfAMoveListUsesTheBoardInPlayIfTheMovesFit(String size, String board) throws IOException {
        assertThat(Run.of(size + " / load " + file("h8 i9"))
                        .out()
                        .lines()
                        .filter(line -> line.contains("in a row wins")))
                .last()
                .asString()
                .startsWith(board.replace(" ", ", ") + " in a row");
    }

    @Test
    void aGomocalcLinkStandsForAFile() {
        String link = "https://www.gomocalc.com/#/h8i9h10";
        assertThat(Run.of("moves", "--load", link).out()).contains("Moves: h8 i9 h10");
        assertThat(Run.of("load " + link + " / moves").out()).contains("Moves: h8 i9 h10");
        Run.of("", "--load", "gomocalc.com/#/h8h8").assertRefused(1, "2. h8 is on a taken cell");
    }

    @Test
    void everyBoardOfPlainOutputIsReadBackWithTheLinesAroundIt() throws InvalidFileException {
        Random random = new Random(4);
        for (int run = 0; run < 30; run++) {
            Rules rules = Rules.of(3 + random.nextInt(run < 9 ? 2 : 24), 3 + random.nextInt(run < 9 ? 2 : 24));
            Game game = Games.random(rules, random.nextInt(40), random);
            Notation notation = Notation.values()[random.nextInt(2)];
            String size = rules.rows() + "x" + rules.columns();
            String out = Run.of(
                            "",
                            "--players",
                            2,
                            "--size",
                            size,
                            "--notation",
                            Words.of("boards.word", notation, Language.EN),
                            "--moves",
                            notation.list(game))
                    .out();
            ParsedGame parsed = TestFiles.read(out);
            assertThat(parsed.round().game().board()).as(out).isEqualTo(game.board());
            assertThat(parsed.round().usesLetterNotation()).isEqualTo(notation == Notation.LETTERS);
        }
    }
}
