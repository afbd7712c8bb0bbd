package tictactoe.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.lib.gomocup.FakeProgram;

class MatchIT {
    @TempDir
    private Path folder;

    @Test
    void theEnginePlaysAnUnusualBoardAsAProgram() throws Exception {
        String engine = Jar.QUICK_JAVA + " -jar \"" + Jar.PATH + "\" engine --level hard";
        Jar.Result result = Jar.run(
                Jar.command(
                        folder,
                        "match",
                        engine,
                        "easy",
                        "--size",
                        "4x5",
                        "--win",
                        "3",
                        "--games",
                        "3",
                        "--move-time",
                        "9000"),
                "");
        assertThat(result.status() + result.err()).isEqualTo("0");
        assertThat(result.out())
                .containsPattern("Game 1: .*tictactoe.jar wins")
                .containsPattern("Game 3: .*tictactoe.jar wins")
                .doesNotContain("forfeit");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void ctrlCPrintsTheScoreAndSavesTheFinishedGames() throws Exception {
        String[] command = Jar.command(
                        folder,
                        "match",
                        FakeProgram.command("plain"),
                        "medium",
                        "--games",
                        "999999",
                        "--save",
                        "games.sgf")
                .command()
                .toArray(String[]::new);
        try (Window window = new Window(folder, 200, 24, command)) {
            window.await("progress", () -> window.raw().contains(" of 999999 games"))
                    .type("\u0003")
                    .await("Result: ");
            Path file = folder.resolve("games.sgf");
            window.await("the file", () -> Files.exists(file));
            int saved = Files.readString(file).split("\\(;", -1).length - 1;
            assertThat(window.text()).contains("Stopped after " + saved + " of").doesNotContain("forfeit", " games, ");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noProcessOutlivesATerminatedMatch() throws Exception {
        Path log = folder.resolve("log");
        Process match = Jar.command(
                        folder, "match", FakeProgram.command("parent-hang", log), "easy", "--move-time", "50000")
                .start();
        while (match.isAlive() && !FakeProgram.hasHeard(log, "BEGIN")) {
            Thread.sleep(20);
        }
        match.toHandle().destroy();
        assertThat(match.inputReader().lines()).last().asString().startsWith("Result: +0 -0 =0");
        assertThat(match.waitFor()).isEqualTo(143);
        assertThat(FakeProgram.survives(log)).isFalse();
    }
}
