package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.core.loop.Style;
import tictactoe.core.text.Language;

/** In a terminal, help lists the commands that fit the moment. */
class HelpTest {
    @TempDir
    Path folder;

    /** The first word of each line that explains a command. */
    private static List<String> commands(List<String> help) {
        return help.stream()
                .filter(line -> line.matches("[a-z].*: .*"))
                .map(line -> line.split("[ :]", 2)[0])
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "gravity|menu level size players host clock puzzle hint quit|undo resign review swap two opening",
                "gravity / 4|hint undo resign new save menu quit|draw swap two pass opening redo review size",
                "gravity / 4 / 4 / undo|redo|",
                "2 2 / resign|new undo review retry replay record level|hint resign",
                "players 2 / renju / h8 a1 c3 e5|pass draw|swap",
                "players 2 / opening swap2 / 8 8 / 8 9 / 9 9|swap two|pass",
                "puzzle|hint resign retry resume|level save review goto",
                "2 2 / goto 1|goto lines line note|resign new",
                "setup|x o clear turn done|resign hint"
            })
    void itListsTenOrSo(String lines, String fitting, String others) {
        for (TerminalRun run : List.of(TerminalRun.live(folder), TerminalRun.words(folder))) {
            assertThat(commands(run.type(lines).answer("help")))
                    .hasSizeLessThan(14)
                    .contains(fitting.split(" "))
                    .noneMatch(command ->
                            others != null && List.of(others.split(" ")).contains(command));
        }
    }

    @ParameterizedTest
    @EnumSource
    void helpAllNamesEveryCommand(Language language) {
        TerminalRun run = TerminalRun.live(folder, "--lang", language.name());
        String all = language.text("help.word.all");
        assertThat(run.answer("help")).anyMatch(line -> line.contains(" " + all));
        assertThat(run.complete("help ")).contains(all);
        List<String> lines = run.answer("help " + all);
        assertThat(run.complete(""))
                .hasSizeGreaterThan(20)
                .allSatisfy(word -> assertThat(lines).anyMatch(line -> line.startsWith(word.strip())));
    }

    @Test
    void aPipesIsWhole() {
        assertThat(commands(Run.of("help").out().lines().toList()))
                .containsExactlyInAnyOrderElementsOf(
                        commands(TerminalRun.words(folder).answer("help all")));
    }

    @Test
    void aGuestIsToldOnlyOfWhatAGuestMayType() {
        TerminalRun host = TerminalRun.live(folder, "--players", 2);
        TerminalRun guest = host.guest(Style.LIVE, Language.EN);
        host.type("2 2");
        assertThat(commands(guest.answer("help")))
                .contains("resign", "draw", "quit")
                .hasSizeLessThan(11)
                .doesNotContain("save", "menu", "hint");
    }
}
