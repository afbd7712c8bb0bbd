package tictactoe.lib.format.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.lib.format.file.TestFiles.outline;
import static tictactoe.lib.format.file.TestFiles.read;
import static tictactoe.lib.format.file.TestFiles.supplying;

import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.board.Notation;
import tictactoe.core.game.Node;
import tictactoe.lib.format.sgf.SgfProperties;
import tictactoe.lib.format.sgf.SgfWriter;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.Note.Kind;
import tictactoe.lib.format.transcript.ParsedGame;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class RenLibTest {
    private static final String HEADER = "ff52656e4c6962ff 0304 ffffffffffffffffffff";

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "0000 7800 6940,h8 i9,",
        "7800 6880 69c0 5840 6740,h8(h9(i9)(h10))(g9),",
        "0008 6100 7808 6208 6300 6948 6465 0000,{a} h8{b/c} i9{de},",
        "7860 61e2,h8{ab},",
        "7800 0000 ef40,h8 Pass o1,",
        "7800 69c3 0001 4100 6850,h8 h9,MARKS_NOT_KEPT",
        "7800 7880 6940 6840,h8 h9,MOVES_DROPPED",
        "7800 69c0,h8 i9,LIBRARY_CUT_OFF",
        "7808 6162,h8{ab},LIBRARY_CUT_OFF"
    })
    void theTreeAndItsCommentsAreRead(String nodes, String expected, Kind note) throws InvalidFileException {
        ParsedGame parsed = read(bytes(HEADER + nodes), supplying(1, null, Variant.STANDARD));
        assertThat(outline(parsed)).isEqualTo(expected.replace('/', '\n'));
        assertThat(parsed.notes())
                .extracting(Note::kind)
                .isEqualTo(Stream.ofNullable(note).toList());
    }

    @Test
    void boardTextIsALabelInThePositionBeforeItsMove() throws InvalidFileException {
        String nodes = "7800 69c3 0001 4100 68c1 0001 623a 5d00 6740";
        ParsedGame parsed = read(bytes(HEADER + nodes), supplying(1, null, Variant.STANDARD));
        Node centre = read(SgfWriter.write(parsed.round()))
                .round()
                .tree()
                .root()
                .children()
                .get(0);
        assertThat(SgfProperties.labels(centre, Rules.of(15, 15)))
                .isEqualTo(Map.of(new Cell(7, 9), "A", new Cell(7, 8), "b:]"));
        assertThat(outline(parsed)).isEqualTo("h8(h9)(g9)");
        assertThat(parsed.notes()).isEmpty();
    }

    @Test
    void aLibraryIsRenjuAndOpensAtTheEndOfItsFirstLine() throws InvalidFileException {
        ParsedGame parsed = read(bytes(HEADER + "7800 6880 6940 6740"));
        assertThat(Notation.LETTERS.list(parsed.round().game())).isEqualTo("h8 h9 i9");
        assertThat(parsed.round().game().variant()).isEqualTo(Variant.RENJU);
        assertThat(parsed.round().usesLetterNotation() && parsed.isLossy()).isTrue();
    }

    @Test
    void aNewerOrCutOffHeaderIsRefused() {
        assertThatThrownBy(() -> read(bytes(HEADER.replace("0304", "0400")))).hasMessageContaining("RenLib 4.0");
        assertThatThrownBy(() -> read(bytes("ff52656e4c6962ff03"))).hasMessageStartingWith("CUT_OFF");
    }

    @Test
    void anyBytesAfterTheHeaderGiveATreeThatCanBeSaved() throws InvalidFileException {
        Random random = new Random(3);
        for (int run = 0; run < 300; run++) {
            byte[] nodes = new byte[random.nextInt(60)];
            random.nextBytes(nodes);
            ParsedGame parsed = read(bytes(HEADER + HexFormat.of().formatHex(nodes)));
            assertThat(outline(read(SgfWriter.write(parsed.round())))).isEqualTo(outline(parsed));
        }
    }
}
