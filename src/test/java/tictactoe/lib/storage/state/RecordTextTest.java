package tictactoe.lib.storage.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.entry;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.game.Score;
import tictactoe.core.text.CommandException;
import tictactoe.rules.Rule;
import tictactoe.rules.Rules;

class RecordTextTest {
    private static final File SAMPLE = new File("src/test/resources/records/version-2.txt");
    private static final BoardKind CLASSIC = new BoardKind(Rules.of(3, 3), "freestyle");

    private final String sample;

    RecordTextTest() throws IOException {
        sample = Files.readString(SAMPLE.toPath());
    }

    private static Statistics read(String text) throws CommandException {
        return RecordText.read(text.getBytes(UTF_8), SAMPLE);
    }

    private static void assertRefused(String text, String kind) {
        assertThatExceptionOfType(CommandException.class)
                .as(text)
                .isThrownBy(() -> read(text))
                .withMessageStartingWith("saves.state." + kind);
    }

    @Test
    void version1OpensWhole() throws Exception {
        Statistics results = read(Files.readString(SAMPLE.toPath().resolveSibling("version-1.txt")));
        BoardKind wide = new BoardKind(new Rules(6, 7, 4), "standard");
        BoardKind renju = new BoardKind(Rules.of(15, 15), "renju");
        assertThat(results.boards()).containsExactly(CLASSIC, wide, renju);
        assertThat(results.games(CLASSIC))
                .containsExactly(entry(1, new Score(12, 1, 3)), entry(10, new Score(0, 2, 7)));
        assertThat(results.beaten(wide)).isEmpty();
        assertThat(results.beaten(renju)).contains(6);
        assertThat(results.puzzles().wins()).containsExactly(entry(2, 5), entry(3, 1));
        assertThat(results.puzzles().length(renju)).contains(3);
        assertThat(results.held(CLASSIC))
                .as("version 1 does not say which draws had help")
                .isEmpty();
        assertThat(results.passed(renju)).isEqualTo(6);
    }

    @Test
    void version2OpensWholeAndIsWrittenBackAsItWas() throws CommandException {
        Statistics results = read(sample);
        assertThat(results.held(CLASSIC)).contains(10);
        assertThat(results.ladders()).containsEntry(CLASSIC, new Ladder(6, 5));
        assertThat(results.passed(CLASSIC)).isEqualTo(6);
        assertThat(results.puzzles().total()).isEqualTo(10);
        assertThat(results.puzzles().length(CLASSIC)).contains(2);
        assertThat(results.followedTips()).containsExactly("hint", "stronger-2");
        assertThat(RecordText.write(results)).asString(UTF_8).isEqualTo(sample);
    }

    @ParameterizedTest
    @CsvSource({
        "2027-12-27, 0",
        "2027-12-29, 1",
        "2027-12-30, 0",
        "2027-12-31, 1",
        "2028-01-01, 2",
        "2028-01-02, 2",
        "2028-01-03, 0"
    })
    void aStreakLastsUntilAWholeDayIsMissed(LocalDate today, int streak) throws CommandException {
        assertThat(read(sample).puzzles().streak(today)).isEqualTo(streak);
    }

    @Test
    void aRuleOfALaterReleaseIsKept() throws CommandException {
        String later = sample.replace("renju", "caro-2");
        Statistics results = read(later);
        assertThat(results.boards())
                .extracting(board -> board.start(Rule.all()).isPresent())
                .containsExactly(true, true, false);
        assertThat(RecordText.write(results)).asString(UTF_8).isEqualTo(later);
    }

    @Test
    void whatAnEditorDoesToItChangesNothing() throws CommandException {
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
        "record 2, record 3, newer",
        "record 2, record 0, damaged",
        "won 12, won -12, damaged",
        "won 12, won 99999999999, damaged",
        "level 10, level 11, damaged",
        "6x7, 6x27, damaged",
        "6x7, 6x99999999999, damaged",
        "renju, ren ju, damaged",
        "12-31, 12-32, damaged",
        "top 6, top 0, damaged",
        "puzzles, riddles, damaged",
        "drawn 7, drawn 7 streak 2, damaged"
    })
    void whatIsNotUnderstoodIsRefused(String was, String now, String kind) {
        assertRefused(sample.replace(was, now), kind);
    }

    @Test
    void countsStayWithinWhatCanBeReadBack() throws CommandException {
        Statistics results = new Statistics();
        results.addGames(CLASSIC, 1, new Score(Statistics.MAX_COUNT, 0, 0));
        results.addGames(CLASSIC, 1, new Score(1, 0, 0));
        results.addGames(CLASSIC, 2, new Score(0, -1, 0));
        assertThat(RecordText.read(RecordText.write(results), SAMPLE).games(CLASSIC))
                .containsExactly(entry(1, new Score(Statistics.MAX_COUNT, 0, 0)));
    }

    @Test
    void recordsThatWereJoinedAddUp() throws Exception {
        String first = Files.readString(SAMPLE.toPath().resolveSibling("version-1.txt"));
        for (String joined : List.of(first + sample, sample + first, first.strip() + "\uFEFF" + sample)) {
            Statistics sum = read(joined);
            assertThat(sum.games(CLASSIC)).containsEntry(1, new Score(24, 2, 6));
            assertThat(sum.held(CLASSIC)).contains(10);
        }
        assertRefused(sample + sample.replace("record 2", "record 3"), "newer");
        assertRefused(sample.replace("\nend", "") + sample, "damaged");
        assertRefused(sample + sample.replace("\nend", ""), "damaged");
        assertRefused(sample + "tip hint\nend", "damaged");
    }
}
