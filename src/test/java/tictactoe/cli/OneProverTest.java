package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The coach's commands, the top level and {@code solve} find the same wins. */
class OneProverTest {
    private static final String TRAP = "k11 j11 h10 i11 g10 i10 j9 h9 h8 j8 g8 i8 i7 j7 i6";

    @Test
    void aFourAndThenATrapOnForbiddenCellsIsFoundByAll() {
        assertThat(Run.of(
                                "hint / analyse / computer o",
                                "--rule",
                                "renju",
                                "--moves",
                                TRAP,
                                "--players",
                                2,
                                "--level",
                                10)
                        .out())
                .containsSubsequence("Hint: i9", "a win in 4", "i9", "win in 4", "O plays i9");
        assertThat(Run.of("", "solve", "--rule", "renju", "--moves", TRAP).out())
                .contains("O wins", "i9");
    }

    @Test
    void fourteenFoursInARowAreSolved(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("fours.sgf"), """
                (;GM[4]FF[4]SZ[15]RU[Renju]
                AB[hc][kd][jd][ke][je][ie][gf][ff][ef][cf][jg][hg][eg][dg][cg][hh][ii][ij][hj][gk]
                AW[id][ed][he][ge][fe][ce][jf][if][hf][df][gg][fg][ih][ki][ji][hi][fj][fk][ek]PL[W])
                """);
        assertThat(Run.of("", "solve", "--load", file).out()).contains("O wins", "d11");
    }

    @Test
    void aLongWinHasOneMoveAndOneBoundInAHintAnAnalysisAndAReview() {
        String out = Run.of(
                        "hint / analyse / 1 1 / review",
                        "--size",
                        15,
                        "--players",
                        2,
                        "--no-board",
                        "--moves",
                        "8,8 8,9 9,9 7,7 7,9 10,9")
                .out();
        Matcher hint = Pattern.compile("(?s)Hint: (\\d+ \\d+).*?a (win in \\d+ or fewer)")
                .matcher(out);
        assertThat(hint.find()).as(out).isTrue();
        assertThat(out.substring(hint.end()))
                .contains("analyse\nOption " + hint.group(1) + ": " + hint.group(2))
                .containsSubsequence("Instead: " + hint.group(1), hint.group(2));
    }
}
