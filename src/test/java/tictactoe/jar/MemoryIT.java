package tictactoe.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.cli.WindowRun;

/** What one run in a terminal leaves for the next. */
class MemoryIT {
    private static final String PROMPT = "Your move";
    private static final String MENTION = "Type resume";

    @TempDir
    Path home;

    private Path state() {
        return home.resolve("state/tictactoe");
    }

    private Window start(String... options) throws IOException {
        return new Window(home, 80, 24, Jar.command(home, options).command().toArray(String[]::new));
    }

    /** Runs the game from a shell, which reports its end. */
    private Window shell(String variables, String options) throws IOException {
        String line = "trap : INT; " + variables + " \"$JAVA\" $QUICK -jar \"$JAR\" " + options
                + "; echo; echo ended; read x";
        return new Window(home, 80, 24, "/bin/sh", "-c", line);
    }

    @Test
    void aGameOutlivesAKillACtrlCAndAQuit() throws IOException {
        try (Window window = shell("", "--size 15 --seed 42")) {
            window.await(PROMPT).type("8 8\r").await("O plays");
            assertThat(window.raw()).doesNotContain(MENTION);
            window.game().destroyForcibly();
            window.await("ended");
        }
        try (Window window = shell("", "")) {
            assertThat(window.await(MENTION).await(PROMPT).text()).contains("3x3");
            window.type("resume\r").await("as you left it").type("8 9\r").await("O plays");
            window.awaitShown(PROMPT).type("\003").await("ended");
        }
        try (Window window = WindowRun.open(state(), "--first", "computer")) {
            window.await(MENTION).await(PROMPT).type("quit\r").exitStatus();
        }
        try (Window window = WindowRun.open(state())) {
            window.await(PROMPT).type("resume\r").await("as you left it");
            window.type("8 10\r").await("O plays").type("quit\r").exitStatus();
        }
        try (Window window = WindowRun.open(state(), "--lang", "zh")) {
            window.await("输入“继续”").type("继续\r").await("接着下吧").await("<X> X  X");
            window.type("8 11\r8 12\r").await("你赢了").type("战绩\r").await("全靠自己赢过难度 1");
        }
        assertThat(state()).isDirectoryNotContaining("glob:**.sgf");
    }

    @Test
    void twoGamesAtOnceBothCount() throws IOException {
        try (Window left = start("--seed", "42");
                Window right = start("--seed", "42", "--plain")) {
            left.await(PROMPT);
            right.await(PROMPT);
            Stream.of(left, right).forEach(window -> window.type("resign\rnew\r".repeat(4) + "resign\r"));
            left.await("five losses", () -> left.text().matches("(?s).*Computer \\(random\\) +5.*"));
            right.await("the computer 5");
            right.type("record\r").await("Level 1 (random): won 0, lost 10, drew 0.");
        }
    }

    @Test
    void aPipeNeitherReadsNorWrites() throws Exception {
        Path game = Files.createDirectories(state()).resolve("game-1.sgf");
        Files.copy(Path.of("src/test/resources/saves/version-1.sgf"), game);
        String out = Jar.run(Jar.command(home), "2 2\nresume\nresign\nrecord\n").out();
        assertThat(out)
                .contains("Unfinished games are kept only in a terminal", "The record is kept only in a terminal")
                .doesNotContain(MENTION);
        assertThat(state().toFile().list()).containsExactly("game-1.sgf");
    }

    @Test
    void aFolderThatTheLocaleCannotSpellCostsOneLine() throws IOException {
        try (Window window = shell("XDG_STATE_HOME=\"$HOME/$(printf '\\347\\233\\256')\"", "--plain")) {
            window.await(PROMPT)
                    .type("2 2\rresign\rrecord\r")
                    .await("LC_ALL=C.UTF-8")
                    .await("lost 1");
            assertThat(window.raw()).containsOnlyOnce("Not kept");
        }
        assertThat(home).isEmptyDirectory();
    }
}
