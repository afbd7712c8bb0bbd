package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.jar.Window;

/** Someone who knows nothing, and types only what the screen says. */
class NewcomerTest {
    private static final String HINT = "(?:Hint: |提示：)(\\d \\d)";
    private static final String NEXT_LEVEL = "(?:stronger opponent, type |更厉害的对手，就输入“)(\\S+ \\d+)";
    private static final String OVER = "Next\\?|接下来";

    @TempDir
    Path folder;

    private Window window;

    @AfterEach
    void close() {
        window.close();
    }

    private void open(String... options) {
        window = WindowRun.open(
                folder,
                Stream.concat(Stream.of("--seed", "42"), Stream.of(options)).toArray());
        awaitPrompt();
    }

    private boolean shows(String pattern) {
        return Pattern.compile(pattern).matcher(window.text()).find();
    }

    /** Waits for a pattern, and gives its group. */
    private String read(String pattern) {
        window.await(pattern, () -> shows(pattern));
        awaitPrompt();
        return Pattern.compile(pattern)
                .matcher(window.text())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private void awaitPrompt() {
        window.await("the prompt", () -> shows("(?m)(\\):|）：)$"));
    }

    private void enter(String line) {
        window.type(line + "\r").awaitIdle();
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void theScreenLeadsFromTheFirstMoveToGomokuAtAHigherLevel(String language) {
        open("--lang", language);
        String help = read("(help|帮助)(?: has levels|”)");
        enter(read("(?:Tip: type|小窍门：输入) (\\d \\d)"));
        String hint = read("(?:not sure, type |下哪里，就输入“)(hint|提示)");
        for (int turn = 0; !shows(NEXT_LEVEL); turn++) {
            assertThat(turn).isLessThan(40);
            if (shows(OVER)) {
                enter("");
                window.await("the next round", () -> !shows(OVER) && !shows("wins\\. \\w+ done|获胜。恭喜|Draw|平局。"));
            } else {
                enter(hint);
                enter(read(HINT));
                window.await("the move", () -> !shows(HINT));
            }
            awaitPrompt();
        }
        enter(read(NEXT_LEVEL));
        read("(easy|简单)");
        enter(help);
        enter(read("(size 15|大小 15)"));
        enter(read("(?:real game, type |输入“)(level 3|难度 3)"));
        read("(now 3|：3)");
        enter("");
        window.awaitShown("15x15").await("<X>").await("(O)");
    }

    @Test
    void drawsLeadToALargerBoard() {
        open("--level", "hard");
        enter("players 0");
        window.await("Draw");
        enter("");
        window.type(read("misere or (gomoku)") + "\r");
        window.await("Gomoku 15x15").awaitRows(15);
    }

    @Test
    void theFirstLetterMoveOnALargeBoardNamesTheOtherNotationOnce() {
        open("--size", "15", "--players", "2");
        enter("a1");
        window.await("type notation gomoku");
        enter("b1");
        window.await("O plays 1 2");
        assertThat(window.text()).doesNotContain("notation");
        enter("notation gomoku");
        window.await("  a  b  c").await("15 X ");
    }

    @Test
    void theLiveBoardMarksForbiddenCells() {
        open("--rule", "renju", "--moves", "f8 a1 g8 a3 h9 a5 h10 a7");
        window.await("X  X <#>");
        enter("");
        window.await("Forbidden: h8");
    }
}
