package tictactoe.storage.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.entry;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.game.Score;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;
import tictactoe.storage.StorageException;

class RecordTextTest {
    private static final File SAMPLE = new File("src/test/resources/records/version-1.txt");
    private static final BoardKind CLASSIC = new BoardKind(Rules.of(3, 3), Variant.FREESTYLE);

    private final String sample;

    RecordTextTest() throws IOException {
        sample = Files.readString(SAMPLE.toPath());
    }

    private static Statistics read(String text) throws StorageException {
        return RecordText.read(text.getBytes(UTF_8), SAMPLE);
    }

    private static void assertRefused(String text, String kind) {
        assertThatExceptionOfType(StorageException.class)
                .as(text)
                .isThrownBy(() -> read(text))
                .withMessageStartingWith("state." + kind);
    }

    @Test
    void version1OpensWholeAndIsWrittenBackAsItWas() throws StorageException {
        Statistics results = read(sample);
        BoardKind wide = new BoardKind(new Rules(6, 7, 4), Variant.STANDARD);
        BoardKind renju = new BoardKind(Rules.of(15, 15), Variant.RENJU);
        assertThat(results.boards()).containsExactly(CLASSIC, wide, renju);
        assertThat(results.games(CLASSIC))
                .containsExactly(entry(1, new Score(12, 1, 3)), entry(10, new Score(0, 2, 7)));
        assertThat(results.beaten(wide)).isEmpty();
        assertThat(results.beaten(renju)).contains(6);
        assertThat(results.puzzles()).containsExactly(entry(2, 5), entry(3, 1));
        assertThat(RecordText.write(results)).asString(UTF_8).isEqualTo(sample);
    }

    @Test
    void whatAnEditorDoesToItChangesNothing() throws StorageException {
        for (String edited : List.of(
                "\uFEFF" + sample.replace("\n", "\r\n"),
                "\n" + sample.replace("\n", " \n\n  "),
                sample.replace(' ', '\t').strip(),
                sample.toUpperCase(Locale.ROOT))) {
            assertThat(RecordText.write(read(edited))).asString(UTF_8).isEqualTo(sample);
        }
    }

    @Test
    void aFileThatIsCutShortAnywhereIsDamaged() {
        for (int length = 0; length < sample.strip().length(); length++) {
            assertRefused(sample.substring(0, length), "damaged");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "record 1, record 2, newer",
        "record 1, record 0, damaged",
        "won 12, won -12, damaged",
        "won 12, won 99999999999, damaged",
        "level 10, level 11, damaged",
        "6x7, 6x27, damaged",
        "6x7, 6x99999999999, damaged",
        "renju, caro, damaged",
        "puzzles, riddles, damaged",
        "drawn 7, drawn 7 streak 2, damaged"
    })
    void whatIsNotUnderstoodIsRefused(String was, String now, String kind) {
        assertRefused(sample.replace(was, now), kind);
    }

    @Test
    void countsStayWithinWhatCanBeReadBack() throws StorageException {
        Statistics results = new Statistics();
        results.addGames(CLASSIC, 1, new Score(Statistics.MAX_COUNT, 0, 0));
        results.addGames(CLASSIC, 1, new Score(1, 0, 0));
        results.addGames(CLASSIC, 2, new Score(0, -1, 0));
        assertThat(RecordText.read(RecordText.write(results), SAMPLE).games(CLASSIC))
                .containsExactly(entry(1, new Score(Statistics.MAX_COUNT, 0, 0)));
    }
}
