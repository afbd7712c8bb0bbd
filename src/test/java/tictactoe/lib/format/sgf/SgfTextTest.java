package tictactoe.lib.format.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.lib.format.file.TestFiles.outline;
import static tictactoe.lib.format.file.TestFiles.read;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.game.Round;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.rules.Variant;

/** Comments, names and encodings. */
class SgfTextTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "C[start];B[hh]C[a](;W[ig]C[b])(;W[hg]C[c])|{start} h8{a}(i9{b})(h9{c})",
                ";C[first]B[hh](;C[b]W[ig])(;C[c]W[hg])|h8{first}(i9{b})(h9{c})",
                ";B[hh]C[a];C[b](;W[ig]C[c])(;W[ig]C[c])(;W[ig]C[d])|h8{a/b} i9{c/d}",
                "C[problem]AB[aa][bb]PL[W];W[ig]C[answer]|{problem} i9{answer}",
                ";B[hh]C[see [1] and [2]];W[ig]C[ ]|h8{see [1] and [2]} i9",
                ";B[hh]C[one\\/line/two\\: \\\\ \033c]|h8{oneline/two: \\  c}"
            })
    void eachCommentIsOnItsPosition(String nodes, String expected) throws InvalidFileException {
        ParsedGame parsed = read("(;GM[4]" + nodes.replace("/", "\r\n") + ")");
        assertThat(outline(parsed)).isEqualTo(expected.replace('/', '\n'));
    }

    @Test
    void noControlCodeReachesAFile() throws InvalidFileException {
        Round round = read("(;GM[4])").round();
        round.tree().setComment(round.tree().root(), "a\033c\r\n\f\fb\0");
        round.setSeats(round.seats().named("x\ny\007z", ""));
        assertThat(new String(SgfWriter.write(round), UTF_8)).contains("PB[x y z]", "C[a c\n  b ]");
    }

    @ParameterizedTest
    @CsvSource({"GB2312,连珠", "Big5,連珠功", "Shift_JIS,連珠表", "EUC-JP,連珠", "ISO-8859-1,Soosõrv", "KOI8-R,renju ю"})
    void aCorrectEncodingBeatsAGuess(String charset, String words) throws Exception {
        String text = "(;GM[4]CA[%s]RU[%s]PB[%2$s];B[hh]C[%2$s])".formatted(charset, words);
        ParsedGame parsed = read(text.getBytes(charset));
        assertThat(parsed.round().game().variant()).isEqualTo(Variant.RENJU);
        assertThat(parsed.round().seats().x().name()).isEqualTo(words);
        assertThat(outline(parsed)).isEqualTo("h8{" + words + "}");
        assertThat(parsed.notes()).isEmpty();
    }

    /** The last byte of each text is a backslash or a bracket, or could be the first half of a character. */
    @ParameterizedTest
    @CsvSource({"Big5,功", "Big5,也", "Big5,成功", "GBK,乗", "GBK,乚", "Shift_JIS,表", "Shift_JIS,十", "ISO-8859-1,é", "UTF-8,棋"
    })
    void aWrongEncodingNeverSwallowsAMove(String charset, String words) {
        List<String> games = List.of(
                "C[%s];B[hh](;W[ig])(;W[hg])",
                "PB[%s]RU[0];B[hh](;W[ig])(;W[hg])",
                ";B[hh]LB[aa:%s](;W[ig])(;W[hg])",
                ";B[hh](;W[ig]N[%s]\r\n)\r\n(;W[hg])",
                ";B[hh](;W[ig])(;W[hg]N[%s])");
        for (String stated : List.of("", "UTF-8", "ISO-8859-1", "GB2312", "Big5", "Shift_JIS", "EUC-KR")) {
            for (String game : games) {
                String text = "(;GM[4]CA[" + stated + "]" + game.replace("%s", words) + ")";
                try {
                    ParsedGame parsed = read(text.getBytes(Charset.forName(charset)));
                    assertThat(outline(parsed)).as(text).endsWith("h8(i9)(h9)");
                    assertThat(parsed.round().seats().x().name()).doesNotContain("RU");
                } catch (InvalidFileException refusal) {
                    assertThat(stated).isNotEqualTo(charset);
                    assertThat(refusal.problem()).as(text).isEqualTo(InvalidFileException.Problem.VALUE_RUNS_ON);
                }
            }
        }
    }

    @Test
    void aGuessIsToldAndItsFileIsNotWrittenOver() throws Exception {
        ParsedGame parsed = read("(;GM[4]RU[Freestyle];B[hh]C[连珠])".getBytes("GBK"));
        assertThat(parsed.notes()).extracting(Note::kind).containsExactly(Note.Kind.ENCODING_GUESSED);
        assertThat(parsed.isLossy()).isTrue();
    }
}
