package tictactoe.storage.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.entry;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.jar.Jar;

class RecordFileTest {
    private static final int CHANGES = 40;

    @TempDir
    Path folder;

    /** Another game. It says when it is ready, and goes on when its input ends. */
    static final class Rival {
        private Rival() {}

        public static void main(String[] args) throws Trouble {
            RecordFile record = new RecordFile(new StateFolder(new File(args[0])));
            if (args[1].equals("hold")) {
                record.change(results -> {
                    results.addPuzzles(3, 1);
                    awaitTheTest();
                });
                return;
            }
            awaitTheTest();
            for (int change = 0; change < CHANGES; change++) {
                try {
                    record.change(results -> results.addPuzzles(2, 1));
                } catch (Trouble busy) {
                    // The next change brings this one along.
                }
            }
            record.catchUp();
        }

        private static void awaitTheTest() {
            System.out.println();
            try {
                System.in.readAllBytes();
            } catch (IOException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private Process rival(String task) throws IOException {
        String classes = System.getProperty("java.class.path");
        Process rival = new ProcessBuilder(Jar.JAVA, "-cp", classes, Rival.class.getName(), folder.toString(), task)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(rival.getInputStream().read()).isNotNegative();
        return rival;
    }

    private RecordFile record() {
        return new RecordFile(new StateFolder(folder.toFile()));
    }

    @Test
    void processesThatWriteAtOnceLoseNothing() throws Exception {
        List<Process> rivals = List.of(rival("write"), rival("write"), rival("write"));
        for (Process rival : rivals) {
            rival.getOutputStream().close();
        }
        for (Process rival : rivals) {
            assertThat(rival.waitFor()).isZero();
        }
        assertThat(record().read().puzzles()).containsExactly(entry(2, rivals.size() * CHANGES));
    }

    @Test
    void aProcessThatHangsWithTheLockOnlyDelaysAChange() throws Exception {
        Process rival = rival("hold");
        RecordFile record = record();
        try {
            assertThatExceptionOfType(Trouble.class)
                    .isThrownBy(() -> record.change(results -> results.addPuzzles(2, 1)))
                    .returns(Trouble.Kind.BUSY, Trouble::kind);
        } finally {
            rival.getOutputStream().close();
        }
        assertThat(rival.waitFor()).isZero();
        record.catchUp();
        assertThat(record().read().puzzles()).containsExactly(entry(2, 1), entry(3, 1));
    }
}
