package tictactoe.lib.storage.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.entry;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.core.game.Eligibility;
import tictactoe.core.game.Result;
import tictactoe.core.game.Score;
import tictactoe.core.game.Seats;
import tictactoe.core.text.CommandException;
import tictactoe.jar.Jar;
import tictactoe.rules.Games;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

class RecordFileTest {
    private static final int CHANGES = 40;
    private static final BoardKind BOARD = new BoardKind(Rules.of(3, 3), "freestyle");

    @TempDir
    Path folder;

    /** Another game. It says when it is ready, and goes on when its input ends. */
    static final class Rival {
        private Rival() {}

        public static void main(String[] args) throws Exception {
            RecordFile record = new RecordFile(new StateFolder(new File(args[0])));
            if (args[1].equals("hold")) {
                addPuzzle(record, 3);
                try (FileChannel channel =
                        FileChannel.open(Path.of(args[0], "record.lock"), StandardOpenOption.WRITE)) {
                    channel.lock();
                    awaitTheTest();
                }
                return;
            }
            awaitTheTest();
            for (int change = 0; change < CHANGES; change++) {
                try {
                    addPuzzle(record, 2);
                } catch (CommandException busy) {
                    // The next change brings this one along.
                }
            }
            record.flush();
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

    private static void addPuzzle(RecordFile record, int length) throws CommandException {
        record.update(statistics -> statistics.puzzles().addWins(length, 1));
    }

    private Process rival(String task) throws IOException {
        String classes = System.getProperty("java.class.path");
        ProcessBuilder command =
                new ProcessBuilder(Jar.JAVA, "-cp", classes, Rival.class.getName(), folder.toString(), task);
        command.command().addAll(1, Jar.QUICK);
        Process rival = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        assertThat(rival.getInputStream().read()).isNotNegative();
        return rival;
    }

    private RecordFile record() {
        return new RecordFile(new StateFolder(folder.toFile()));
    }

    private static Result win(Eligibility credit) {
        return new Result(
                Games.play(Rules.of(3, 3), "2,2").resign(Mark.O),
                Result.Reason.RESIGNATION,
                Seats.of(1, Mark.X),
                1,
                credit);
    }

    private List<Score> scores() throws CommandException {
        return List.copyOf(record().read().games(BOARD).values());
    }

    @Test
    void aGameCountsOnceAndOnlyItsOwnRunTakesItBack() throws Exception {
        RecordFile first = record();
        RecordFile second = record();
        first.add("a", win(Eligibility.AIDED));
        first.add("a", win(Eligibility.AIDED));
        second.add("a", win(Eligibility.UNAIDED));
        assertThat(scores()).containsExactly(new Score(1, 0, 0));
        assertThat(record().read().beaten(BOARD)).isEmpty();
        second.takeBack("a", win(Eligibility.UNAIDED));
        assertThat(scores()).containsExactly(new Score(1, 0, 0));
        first.takeBack("a", win(Eligibility.AIDED));
        assertThat(scores()).isEmpty();
        second.add("a", win(Eligibility.UNAIDED));
        assertThat(scores()).containsExactly(new Score(1, 0, 0));
        assertThat(record().read().beaten(BOARD)).contains(1);
    }

    @Test
    void version1IsRewrittenOnlyByAChangeAndLosesNothing() throws Exception {
        String old = Files.readString(Path.of("src/test/resources/records/version-1.txt"));
        Path file = Files.writeString(folder.resolve("record.txt"), old);
        RecordFile record = record();
        record.read();
        record.flush();
        assertThat(file).hasContent(old);
        record.update(statistics -> statistics.addFollowedTip("hint"));
        assertThat(file).hasContent(old.replace("record 1", "record 2").replace("end", "tip hint\nend"));
    }

    @Test
    void changesWaitInOrderWhileTheRecordIsDamaged() throws Exception {
        RecordFile record = record();
        Result win = win(Eligibility.AIDED);
        record.add("a", win);
        Path file = folder.resolve("record.txt");
        String whole = Files.readString(file);
        Files.writeString(file, "damaged");
        assertThatExceptionOfType(CommandException.class)
                .isThrownBy(() -> record.takeBack("a", win))
                .satisfies(e -> assertThat(e.key()).isEqualTo("saves.state.damaged"));
        assertThatExceptionOfType(CommandException.class).isThrownBy(() -> record.add("a", win));
        assertThatExceptionOfType(CommandException.class).isThrownBy(() -> record.add("b", win));
        Files.writeString(file, whole);
        record.flush();
        record().add("b", win);
        assertThat(scores()).containsExactly(new Score(2, 0, 0));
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
        assertThat(record().read().puzzles().wins()).containsExactly(entry(2, rivals.size() * CHANGES));
    }

    @Test
    void aProcessThatHangsWithTheLockOnlyDelaysAChange() throws Exception {
        Process rival = rival("hold");
        RecordFile record = record();
        try {
            assertThatExceptionOfType(CommandException.class)
                    .isThrownBy(() -> addPuzzle(record, 2))
                    .withMessageStartingWith("saves.state.busy");
        } finally {
            rival.getOutputStream().close();
        }
        assertThat(rival.waitFor()).isZero();
        record.flush();
        assertThat(record().read().puzzles().wins()).containsExactly(entry(2, 1), entry(3, 1));
    }
}
