package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.core.Feature;
import tictactoe.core.loop.Session;
import tictactoe.jar.Window;

/** The live board while the computer is busy. */
class WaitingOnBoardTest {
    @TempDir
    Path state;

    @Test
    void keysTypedBeforeThePromptAndDuringASearchAreNotLost() {
        try (Window window = WindowRun.start(
                80, 24, true, WindowRun.features(state), "--seed", 42, "--size", 15, "--level", "hard")) {
            window.type("8 8\r").await("X plays 8 8").type("1 1\r1 15\r").await("X plays 1 15");
        }
    }

    @Test
    void aLongSearchShowsThatItIsThinkingAndKeepsWhatIsTyped() {
        CompletableFuture<String> answer = new CompletableFuture<>();
        List<Feature> features = new ArrayList<>(WindowRun.features(state));
        features.add(new Feature() {
            @Override
            public String name() {
                return "core";
            }

            @Override
            public void install(Session session) {
                session.search(progress -> answer.join(), session::print);
            }
        });
        try (Window window = WindowRun.start(80, 24, true, features, "--players", 2)) {
            window.type("1 1\r\033[B\r").await("Thinking...");
            assertThat(window.raw()).doesNotContain("plays");
            answer.complete("Done.");
            window.await("1. X 1 1").await("2. O ");
        }
    }

    @Test
    void twoComputersCanBeWatched() {
        try (Window window = WindowRun.start(80, 24, true, WindowRun.features(state), "--seed", 42, "--players", 0)) {
            window.await("Watching").await("X plays").await("O wins.");
            assertThat(window.exitStatus()).isZero();
            window.assertLeftClean();
        }
    }
}
