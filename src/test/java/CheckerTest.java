import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.jar.Jar;
import tictactoe.tools.Certify;

/** The checker has no package, so that its file runs from any folder. Only a class without one can name it. */
class CheckerTest {
    private static String sevenBySeven;

    @BeforeAll
    static void writeTheCertificate() throws IOException {
        sevenBySeven = certify("7,7,5");
    }

    private static String certify(String board, String... inner) throws IOException {
        StringWriter out = new StringWriter();
        Certify.write(board, Stream.of(inner).findFirst(), out);
        return out.toString();
    }

    private static Checker.Board check(String board, String certificate, String... proved) throws IOException {
        List<Checker.Board> boards = Stream.of(proved).map(Checker.Board::parse).toList();
        return Checker.check(board, new BufferedReader(new StringReader(certificate)), boards);
    }

    private static void assertRejected(String reason, String board, String certificate, String... proved) {
        assertThatThrownBy(() -> check(board, certificate, proved))
                .isInstanceOf(Checker.RejectedException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void theFileAloneChecksEachBoardAndStopsAtAFalseClaim(@TempDir Path folder) throws Exception {
        Files.copy(Path.of("src/tools/java/Checker.java"), folder.resolve("Checker.java"));
        Files.writeString(folder.resolve("a"), sevenBySeven);
        Files.writeString(folder.resolve("b"), certify("9,9,6", "7,7,5"));
        ProcessBuilder command = new ProcessBuilder(Jar.JAVA, "Checker.java", "7,7,5", "a", "9,9,6", "b", "8,8,5", "a");
        command.command().addAll(1, Jar.QUICK);
        Process process =
                command.directory(folder.toFile()).redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
                .endsWith(
                        "7,7,5 is a draw: either side can block every line of the other.",
                        "9,9,6 is a draw: either side can block every line of the other.",
                        "Not proved: the file is no certificate for 8,8,5");
        assertThat(process.waitFor()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"4,4,4", "4,5,4", "5,5,5", "6,7,5", "3,22,5", "12,12,9"})
    void whatIsWrittenPassesWithWindowsLineEndsToo(String board) throws IOException {
        assertThat(check(board, certify(board).replace("\n", "\r\n"))).isEqualTo(Checker.Board.parse(board));
    }

    @ParameterizedTest
    @CsvSource({"3,3,3,8", "7,7,5,60", "5,6,4,39", "3,22,5,54", "15,15,5,572"})
    void aBoardHasAllOfItsLines(int rows, int columns, int length, int lines) {
        assertThat(new Checker.Board(rows, columns, length).lines()).hasSize(lines);
    }

    /** The first is a draw all the same, but only because each side's threats force the other. */
    @ParameterizedTest
    @ValueSource(strings = {"3,3,3", "3,4,3"})
    void nothingIsWrittenWhereBlockingLoses(String board) {
        assertThatThrownBy(() -> certify(board)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void everyOtherFirstReplyIsRejected() {
        int at = sevenBySeven.indexOf('(') + 2;
        for (char reply = '0'; reply < '0' + 49; reply++) {
            if (reply != sevenBySeven.charAt(at)) {
                assertRejected("", "7,7,5", sevenBySeven.substring(0, at) + reply + sevenBySeven.substring(at + 1));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"7,7,4", "7,8,5", "8,7,5", "8,8,5"})
    void aCertificateForAnotherBoardIsRejectedWhateverItsFirstLineSays(String board) {
        assertRejected("no certificate for " + board, board, sevenBySeven);
        assertRejected("", board, sevenBySeven.replaceFirst("7,7,5", board));
    }

    @Test
    void aCertificateThatIsCutShortOrRunsOnIsRejected() {
        assertRejected("no certificate", "7,7,5", "");
        assertRejected("a cell is missing", "7,7,5", sevenBySeven.substring(0, sevenBySeven.length() - 2));
        assertRejected("text follows", "7,7,5", sevenBySeven + ".");
    }

    /** A row of cells, of which three in a row win. Blocking wins on any such row, but not in every way. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,4,3 | 12.                         |",
                "1,4,3 | 01.                         | a line is left unblocked",
                "1,4,3 | 0112.                       | a line is left unblocked",
                "1,4,3 | 11.                         | paired with itself",
                "1,4,3 | 14.                         | a cell is missing",
                "1,4,3 | (12.21.)                    |",
                "1,4,3 | (12.)                       | an attack has no answer",
                "1,4,3 | ()                          | an attack has no answer",
                "1,4,3 | (11.21.)                    | a reply is taken",
                "1,4,3 | (12.&21)                    |",
                "1,4,3 | (12.&20)                    | not dominated",
                "1,4,3 | (12.&22)                    | not dominated",
                "1,5,3 | (21(34.43.)23#20.32.)       |",
                // An answer needs its reply, its pairs, the strong cell of a dominated attack, and a lemma's zone.
                "1,4,3 | (1023.0312.)                | an attack has no answer",
                "1,4,3 | (03(12.&21)21.)             | an attack has no answer",
                "1,5,3 | (41(23.32.)40#00.)          | an attack has no answer",
                "1,5,3 | (21(34.43.)23#20.&32&42)    | an attack has no answer",
                "1,5,3 | (21(34.43.)23#00.)          | a lemma does not fit",
                "1,5,3 | (21(34.43.)23#60.)          | no such symmetry",
                "1,5,3 | (21(34.43.)23#21.)          | before it is proved",
                "1,5,3 | #00.                        | before it is proved",
                "5,13,5 | .                          | at most 64 cells"
            })
    void eachStepOfATreeIsChecked(String board, String tree, String reason) throws IOException {
        String certificate = board + " tree\n" + tree;
        if (reason == null) {
            assertThat(check(board, certificate)).isEqualTo(Checker.Board.parse(board));
        } else {
            assertRejected(reason, board, certificate);
        }
    }

    @Test
    void pairsMustBeDisjointAndBlockEveryLine() {
        assertRejected("nothing blocks the line [1, 2, 3]", "1,4,3", "1,4,3 pairs\n0 1");
        assertRejected("cell 1 is used twice", "1,4,3", "1,4,3 pairs\n0 1\n1 2");
        assertRejected("cell 1 is used twice", "1,4,3", "1,4,3 pairs\n1 1");
        assertRejected("two cell numbers", "1,4,3", "1,4,3 pairs\n1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"9,9,6", "10,10,6", "11,11,7", "12,12,7"})
    void largerBoardsFollowFromEightByEight(String board) throws IOException {
        assertThat(check(board, certify(board, "8,8,5"), "8,8,5")).isEqualTo(Checker.Board.parse(board));
    }

    @Test
    void anInnerBoardMustBeProvedUnpairedAndBlockTheOtherLines() throws IOException {
        String around = certify("9,9,6", "7,7,5");
        assertRejected("name the inner board", "9,9,6", around, "7,7,6");
        assertRejected("cell 10 is used twice", "9,9,6", around + "10 11", "7,7,5");
        assertRejected("nothing blocks", "9,9,6", around.replace("7,7,5", "7,7,6"), "7,7,6");
        assertRejected("nothing blocks", "9,9,6", around.replaceFirst("\n.*", ""), "7,7,5");
        assertRejected("does not fit", "6,9,6", "6,9,6 around 7,7,5", "7,7,5");
    }
}
