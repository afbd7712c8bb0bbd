package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.features.live.screen.Marker;
import tictactoe.rules.Cell;

/** Another program's SGF, with its labels and dates. */
class LibraryTest {
    private static final String LIBRARY = "(;GM[4]SZ[3]RU[Freestyle]DT[2024-05-01]"
            + ";B[bb]LB[aa:b][ba:花月][ca:o][bb:mid][cc:\033c][zz:off][ac](;W[aa])(;W[ab])(;W[ba]))";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("library.sgf"), text);
    }

    @Test
    void plainOutputDrawsAndListsTheLabels() throws IOException {
        String labels = "Labels: 1 1 \"b\", 1 2 \"花月\", 1 3 \"o\", 2 2 \"mid\", 3 3 \"c\"";
        assertThat(Run.of("goto 1", "--load", file(LIBRARY)).out())
                .contains("1   b | 花| 'o", "2   + |(X)|", "3     |   | c", labels);
        assertThat(Run.of("replay", "--load", file(LIBRARY)).out()).contains("1   b | 花| 'o", labels);
        assertThat(Run.of("goto 0 / 2 2", "--load", file(LIBRARY)).out()).contains("1   b | 花| 'o", labels);
    }

    @Test
    void theLiveBoardListsOnlyTheLabelsThatItCannotDraw() throws IOException {
        TerminalRun run = TerminalRun.live(folder, "--load", file(LIBRARY)).type("goto 1");
        assertThat(run.screen().markers()).containsEntry(new Cell(1, 1), new Marker.Label("b"));
        assertThat(run.screen().caption()).contains("Labels: 1 2 \"花月\", 2 2 \"mid\"");
    }

    @Test
    void lineFollowsTheLabelThatIsShown() throws IOException {
        assertThat(Run.of("goto 1 / line B / moves / goto 1 / line 花月 / moves", "--load", file(LIBRARY))
                        .out()
                        .lines())
                .containsSubsequence("Moves: 2,2 1,1", "Moves: 2,2 1,2");
    }

    @Test
    void gamesShowsADateWhereThereIsOne() throws IOException {
        assertThat(Run.of("games " + file(LIBRARY + "(;GM[4]PB[Li];B[aa])")).out())
                .contains("2024-05-01, Player 1 - Player 2")
                .doesNotContain(", Li");
    }

    @Test
    void aReviewedCopyIsStillTheLibrary() throws IOException {
        Path copy = folder.resolve("copy.sgf");
        Run.of("1 2 / 1 3 / 3 2 / review / save " + copy, "--load", file(LIBRARY));
        assertThat(Files.readString(copy))
                .contains("RE[B+]", "DT[2024-05-01]", "LB[aa:b][ba:花月][ca:o][bb:mid][cc: c][zz:off][ac]");
    }

    @Test
    void aFileWithNothingButADateIsNotLostToANewGame() throws IOException {
        Path file = file("(;GM[4]SZ[3]RU[Freestyle]TTV[3]DT[2024-05-01])");
        Run.of("size 4 / 1 1 / save " + file, "--load", file);
        assertThat(Files.readString(folder.resolve("library-earlier.sgf"))).contains("DT[2024-05-01]");
    }

    @Test
    void theAdviceForAGameWithNoNumberWorks() throws IOException {
        Path file = file("(;GM[0]SZ[3];B[bb])");
        Run.of("", "--load", file).assertRefused(1, "--rule freestyle");
        assertThat(Run.of("moves", "--load", file, "--rule", "freestyle").out()).contains("Moves: 2,2");
        assertThat(Run.of("rule freestyle / load " + file + " / moves").out()).contains("Moves: 2,2");
    }
}
