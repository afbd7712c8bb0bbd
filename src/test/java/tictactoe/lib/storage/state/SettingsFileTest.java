package tictactoe.lib.storage.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.rules.Rules;

class SettingsFileTest {
    private static final Path SAMPLE = Path.of("src/test/resources/settings/version-1.txt");
    private static final Settings IN_SAMPLE = new Settings(
            Optional.of(Language.ZH),
            List.of("小明", "Ann Lee"),
            Optional.of(new GameSetup(new BoardKind(Rules.of(15, 15), "standard"), true, 1, 4)));

    @TempDir
    Path folder;

    private SettingsFile file() {
        return new SettingsFile(new StateFolder(folder));
    }

    private SettingsFile holding(byte[] bytes) throws IOException {
        Files.write(folder.resolve("settings.txt"), bytes);
        return file();
    }

    @Test
    void version1IsWrittenAndRead() throws Exception {
        file().update(none -> IN_SAMPLE);
        assertThat(folder.resolve("settings.txt")).hasSameBinaryContentAs(SAMPLE);
        assertThat(file().read()).isEqualTo(IN_SAMPLE);
    }

    @Test
    void whatAnEditorAddsChangesNothing() throws Exception {
        String edited = "\uFEFF"
                + Files.readString(SAMPLE)
                        .replace("language zh", "  Language\tZH")
                        .replace("\n", " \r\n\r\n");
        assertThat(holding(edited.getBytes(UTF_8)).read()).isEqualTo(IN_SAMPLE);
    }

    @Test
    void twoRunsKeepEachOthersChanges() throws Exception {
        SettingsFile first = file();
        assertThat(first.read()).isEqualTo(Settings.NONE);
        file().update(old -> old.withNames(List.of("end", "name")));
        first.update(old -> old.withLanguage(Language.ZH));
        assertThat(file().read())
                .isEqualTo(Settings.NONE.withNames(List.of("end", "name")).withLanguage(Language.ZH));
    }

    @ParameterizedTest
    @CsvSource({
        "settings 1, settings 2, UTF-8, newer",
        "end, '', UTF-8, damaged",
        "zh, fr, UTF-8, damaged",
        "name Ann Lee, '', UTF-8, damaged",
        "Ann Lee, 小明, UTF-8, damaged",
        "Ann Lee, Wolfeschlegelsteinhausen, UTF-8, damaged",
        "15x15, 99x99999999999, UTF-8, damaged",
        "level 4, level 11, UTF-8, damaged",
        "language, colour, UTF-8, damaged",
        "zh, zh, GBK, damaged",
        "zh, zh, UTF-16, damaged"
    })
    void anyOtherFileIsRefusedAndLeftAsItIs(String part, String other, Charset charset, String why) throws Exception {
        byte[] bytes = Files.readString(SAMPLE).replace(part, other).getBytes(charset);
        SettingsFile file = holding(bytes);
        assertThatThrownBy(() -> file.update(old -> old.withLanguage(Language.EN)))
                .isInstanceOfSatisfying(
                        CommandException.class, e -> assertThat(e.key()).endsWith(why));
        assertThat(folder.resolve("settings.txt")).hasBinaryContent(bytes);
    }
}
