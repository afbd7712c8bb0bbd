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
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

class RecordTextTest {
    private static final File SAMPLE = new File("src/test/resources/records/version-1.txt");
    private static final BoardKind CLASSIC = new BoardKind(Rules.of(3, 3), Variant.FREESTYLE);

    private final String sample;

    RecordTextTest() throws IOException {
        sample = Files.readString(SAMPLE.toPath());
    }

    private static Results read(String text) throws Trouble {
        return RecordText.read(text.getBytes(UTF_8), SAMPLE);
    }

    private static void assertRefused(String text, Trouble.Kind kind) {
        assertThatExceptionOfType(Trouble.class)
                .as(text)
                .isThrownBy(() -> read(text))
                .returns(kind, Trouble::kind);
    }

    @Test
    void version1OpensWholeAndIsWrittenBackAsItWas() throws Trouble {
        Results results = read(sample);
        BoardKind wide = new BoardKind(new Rules(6, 7, 4), Variant.STANDARD);
        BoardKind renju = new BoardKind(Rules.of(15, 15), Variant.RENJU);
        assertThat(results.boards()).containsExactly(CLASSIC, wide, renju);
        assertThat(results.games(CLASSIC))
                .containsExactly(entry(1, new Counts(12, 1, 3)), entry(10, new Counts(0, 2, 7)));
        assertThat(results.beaten(wide)).isEmpty();
        assertThat(results.beaten(renju)).contains(6);
        assertThat(results.puzzles()).containsExactly(entry(2, 5), entry(3, 1));
        assertThat(RecordText.write(results)).asString(UTF_8).isEqualTo(sample);
    }

    @Test
    void whatAnEditorDoesToItChangesNothing() throws Trouble {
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
            assertRefused(sample.substring(0, length), Trouble.Kind.DAMAGED);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "record 1, record 2, NEWER",
        "record 1, record 0, DAMAGED",
        "won 12, won -12, DAMAGED",
        "won 12, won 99999999999, DAMAGED",
        "level 10, level 11, DAMAGED",
        "6x7, 6x27, DAMAGED",
        "6x7, 6x99999999999, DAMAGED",
        "renju, caro, DAMAGED",
        "puzzles, riddles, DAMAGED",
        "drawn 7, drawn 7 streak 2, DAMAGED"
    })
    void whatIsNotUnderstoodIsRefused(String was, String now, Trouble.Kind kind) {
        assertRefused(sample.replace(was, now), kind);
    }

    @Test
    void countsStayWithinWhatCanBeReadBack() throws Trouble {
        Results results = new Results();
        results.addGames(CLASSIC, 1, new Counts(Counts.MOST, 0, 0));
        results.addGames(CLASSIC, 1, Counts.WIN);
        results.addGames(CLASSIC, 2, Counts.LOSS.negated());
        assertThat(RecordText.read(RecordText.write(results), SAMPLE).games(CLASSIC))
                .containsExactly(entry(1, new Counts(Counts.MOST, 0, 0)));
    }
}
