package tictactoe.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two processes write one save file at the same moment. */
class SaveRaceIT {
    private static final String START = "(;GM[4]SZ[9];B[ee])";
    private static final List<String> MOVES = List.of("1 1", "2 2");
    private static final List<String> SAVED = List.of("W[aa]", "W[bb]");

    @TempDir
    Path folder;

    private final List<Process> runs = new ArrayList<>();

    @AfterEach
    void endTheRuns() {
        runs.forEach(Process::destroyForcibly);
    }

    private void startBoth(String... options) throws IOException {
        runs.add(Jar.command(folder, options).start());
        runs.add(Jar.command(folder, options).start());
    }

    private void type(int run, String lines) throws IOException {
        runs.get(run).getOutputStream().write((lines + "\n").getBytes(UTF_8));
        runs.get(run).getOutputStream().flush();
    }

    private String await(int run, String words) {
        BufferedReader out = runs.get(run).inputReader(UTF_8);
        return out.lines()
                .filter(line -> line.matches(".*(" + words + ").*"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theRunWhoseMoveIsNotOnDiskSaysSo() throws Exception {
        Path file = Files.writeString(folder.resolve("g.sgf"), START);
        startBoth("--load", "g.sgf", "--save", "g.sgf");
        await(0, "Loaded");
        await(1, "Loaded");
        type(0, MOVES.get(0));
        type(1, MOVES.get(1));
        List<Integer> statuses = new ArrayList<>();
        for (Process run : runs) {
            run.getOutputStream().close();
            statuses.add(run.waitFor());
        }
        assertThat(statuses).containsExactlyInAnyOrder(0, 1);
        assertThat(file).content().contains(SAVED.get(statuses.indexOf(0)));
        assertThat(runs.get(statuses.indexOf(1)).getErrorStream())
                .asString(UTF_8)
                .contains("lacks the last moves");
        assertThat(folder.toFile().list()).containsExactly("g.sgf");
    }

    @Test
    void ofTwoSavesOverOneVersionExactlyOneSucceeds() throws Exception {
        startBoth("--no-board");
        for (int race = 0; race < 40; race++) {
            Path file = Files.writeString(folder.resolve("g.sgf"), START);
            for (int run = 0; run < 2; run++) {
                type(run, "load g.sgf\n" + MOVES.get(run));
                await(run, "O plays");
            }
            type(0, "save g.sgf");
            type(1, "save g.sgf");
            List<Boolean> saved = List.of(hasSaved(0), hasSaved(1));
            assertThat(saved).containsExactlyInAnyOrder(true, false);
            assertThat(file).content().contains(SAVED.get(saved.indexOf(true)));
        }
        assertThat(folder.toFile().list()).containsExactly("g.sgf");
    }

    private boolean hasSaved(int run) {
        return await(run, "Saved to|Not saved").contains("Saved to");
    }
}
