package tictactoe.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a typed line is taken for, and what Tab offers. */
class InputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "HELP|quit: leave",
                "？|quit: leave",
                "悔棋|nothing to undo",
                "hard|now hard",
                "简单|now easy",
                "级别 困难|now hard",
                "再来一局|Round 2",
                "五子棋|15x15",
                "棋盘大小15|15x15",
                "Renju|renju",
                "Level  Hard|now hard",
                "难度困难|now hard",
                "读取　我的 棋.sgf|我的 棋.sgf",
                "load C:\\Games\\Ａ!!.sgf|C:\\Games\\Ａ!!.sgf",
                "hint now|Type hint alone",
                "udno|Did you mean undo?",
                "hnt|Did you mean hint?",
                "sace x.sgf|Did you mean save?",
                "悔其|Did you mean 悔棋?",
                "q 2|X plays 2 17",
                "n|not a move or a command",
                "resign / Y|Round 2"
            })
    void aLineGetsItsAnswer(String line, String answer) {
        assertThat(String.join("\n", TerminalRun.words(folder, "--size", 19).answer(line)))
                .contains(answer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ｑ", "exit", "resign / n", "puzzle / 退出"})
    void theseLeave(String lines) {
        assertThat(TerminalRun.words(folder).type(lines).hasEnded()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"edit", "quitt", "resin", "nev", "退了", "认了"})
    void noSuggestionWouldEndTheGame(String line) {
        assertThat(Run.of(line).out()).contains("not a move or a command");
    }

    @Test
    void theLimitCountsCharactersAndNotChars() {
        assertThat(Run.of(" ".repeat(1021) + "𝟐 𝟑").out()).contains("X plays 2 3");
        assertThat(Run.of(" ".repeat(1022) + "2 3").out()).contains("too long");
    }

    @Test
    void aScriptInUtf16IsToldSo() {
        Run run = Run.of(new String("2 2\r\n".getBytes(UTF_16LE), UTF_8));
        assertThat(run.out()).contains("UTF-16", "as UTF-8").doesNotContain(" plays ", "not a move");
    }

    @Test
    void noLineMakesItThrowOrAnswerWithControlCodes() {
        Random random = new Random(2);
        String likely = "0123456789 ,-()cz２，\033难度undo";
        StringBuilder input = new StringBuilder();
        for (int line = 0; line < 3_000; line++) {
            for (int length = 2 + random.nextInt(5); length > 0; length--) {
                input.appendCodePoint(
                        random.nextInt(5) > 0
                                ? likely.charAt(random.nextInt(likely.length()))
                                : random.nextInt(0x20000));
            }
            input.append('\n');
        }
        Run run = Run.of(input + "help quit", "--size", 26, "--win", 26, "--players", 2, "--no-board");
        assertThat(run.out())
                .contains(" plays ", "not a move", "quit: leave")
                .doesNotContainPattern("[\\p{Cc}&&[^\\n]]");
    }

    @ParameterizedTest
    @CsvSource({"un,undo", "LE,'level '", "rev,review", "悔,悔棋", "level m,medium", "难度 困,困难", "help und,undo"})
    void aWordIsCompletedInEitherLanguage(String line, String word) {
        assertThat(TerminalRun.words(folder).complete(line)).containsExactly(word);
    }

    @Test
    void levelsAreOfferedByNameOrElseByNumber() {
        assertThat(String.join(" ", TerminalRun.words(folder).complete("level ")))
                .isEqualTo("random easy 3 4 medium 6 7 8 9 hard");
    }

    @Test
    void fileNamesMayHoldSpacesAndQuotes() throws IOException {
        Files.createFile(folder.resolve("my game 1.sgf"));
        Files.createFile(folder.resolve("my game 2.sgf"));
        Files.createDirectory(folder.resolve("old"));
        TerminalRun run = TerminalRun.words(folder);
        assertThat(run.complete("load " + folder + "/m"))
                .containsExactly(folder + "/my game 1.sgf", folder + "/my game 2.sgf");
        assertThat(run.complete("load \"" + folder + "/my game 2")).containsExactly("\"" + folder + "/my game 2.sgf\"");
        assertThat(run.complete("save " + folder + "/o")).containsExactly(folder + "/old/");
        assertThat(run.complete("save " + folder + "/none/x")).isEmpty();
        assertThat(run.complete("redo x")).isEmpty();
    }

    @Test
    void tabCompletesAWordThatWorksAloneUnlessACommandFits() {
        TerminalRun run = TerminalRun.words(folder);
        assertThat(run.complete("conn")).containsExactly("connect4");
        assertThat(run.complete("四")).containsExactly("四子棋");
        assertThat(run.complete("gom")).containsExactly("gomoku");
        assertThat(run.complete("ha")).containsExactly("hard");
        assertThat(run.complete("u")).containsExactly("undo");
        assertThat(run.complete("dai")).isEmpty();
        assertThat(run.complete("pom")).isEmpty();
    }
}
