package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a review does with files. */
class ReviewFileTest {
    private static final String LOST_BY_O = "(;GM[4]SZ[3];B[bb];W[ba];B[aa];W[cc];B[ab];W[ac];B[cb])";

    @TempDir
    Path folder;

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("game.sgf"), content);
    }

    @Test
    void aReviewLeavesAnOpenedFileAloneAndKeepsNoGame() throws IOException {
        Path file = file(LOST_BY_O);
        TerminalRun run =
                TerminalRun.live(folder.resolve("state"), "--load", file).type("review");
        assertThat(run.screen().caption().get(0)).startsWith("Mistake: move 2");
        assertThat(run.status()).isZero();
        assertThat(file).hasContent(LOST_BY_O);
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(path -> path.toString().endsWith(".sgf"))).containsExactly(file);
        }
    }

    @Test
    void theFileOfTheSaveOptionGetsEachFindingAndTheBetterMoveAsTheLastVariation() throws IOException {
        Path file = folder.resolve("game.sgf");
        Run.of("2 2 / 1 2 / 1 1 / 3 3 / 3 2 / review", "--players", 2, "--save", file);
        assertThat(Files.readString(file).replaceAll("(?s)C\\[.*?]|\\s", ""))
                .containsPattern(";B\\[bb]\\(;W\\[ba];B\\[aa];W\\[cc]\\(;B\\[bc]\\)\\(;B\\[a[bc]];W\\[..];B\\[..]\\)\\)"
                        + "\\(;W\\[[ac][ac]]\\)");
        assertThat(Run.of("goto 2", "--load", file).out()).contains("\nNote: Coach> Mistake: move 2, O on 1 2");
        assertThat(Run.of("moves", "--load", file).out()).contains("Moves: 2,2 1,2 1,1 3,3 3,2\n");
    }

    @Test
    void aReviewedFileStaysTheSameThroughAnotherReviewAndKeepsItsNote() throws IOException {
        Path file = file(LOST_BY_O.replace("W[ba]", "W[ba]C[too hasty]"));
        Run.of("review / save " + file, "--load", file);
        String reviewed = Files.readString(file);
        assertThat(reviewed).containsOnlyOnce("too hasty").containsOnlyOnce("Mistake: move 2");
        assertThat(Run.of("review / save " + file, "--load", file).out()).contains("Saved to");
        assertThat(file).hasContent(reviewed);
    }

    @Test
    void aFileOfPassesIsRefused() throws IOException {
        Path file = file("(;GM[4]SZ[15];B[hh]" + ";W[];B[]".repeat(24_000) + ";W[ii])");
        assertThat(Run.of("review", "--load", file).out())
                .contains("too long to review: it has 48002 moves, of which 48000 are passes");
    }
}
