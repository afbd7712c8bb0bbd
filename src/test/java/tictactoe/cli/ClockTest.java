package tictactoe.cli;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.core.Feature;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.text.Language;
import tictactoe.features.clock.ClockFeature;
import tictactoe.lib.storage.state.StateFolder;

class ClockTest {
    private static final Path SAMPLE = Path.of("src/test/resources/saves/version-4.sgf");

    @TempDir
    Path folder;

    private final ManualTime time = new ManualTime();
    private volatile Session host;
    private ClockFeature clock;

    /** Gives the test the host's session, and a search that takes a minute and then waits to be stopped. */
    private final class Probe implements Feature {
        @Override
        public String name() {
            return "coach";
        }

        @Override
        public void install(Session session) {
            host = session;
            session.add(List.of(Command.of(
                    "coach.command.why",
                    Command.Effect.HELPS,
                    () -> session.searchOrStop(progress -> think(), answer -> session.print("answer: " + answer)))));
        }

        private String think() {
            host.post(() -> time.advance(60));
            while (!Thread.interrupted()) {
                LockSupport.park();
            }
            return "late";
        }
    }

    private TerminalRun start(Style style, Object... options) {
        List<Feature> features = new ArrayList<>(List.of(new Probe()));
        features.addAll(Features.all(new StateFolder(folder.resolve("state")), () -> Run.TODAY, time.source()));
        clock = features.stream()
                .filter(ClockFeature.class::isInstance)
                .map(ClockFeature.class::cast)
                .findFirst()
                .orElseThrow();
        return TerminalRun.of(style, features, options);
    }

    /** Two people with a minute each and 2 seconds a move, when X's clock has just started. */
    private TerminalRun begun(Style style, Object... options) {
        List<Object> all = new ArrayList<>(List.of("--players", 2, "--clock", "1+2"));
        all.addAll(List.of(options));
        return start(style, all.toArray()).type("2 2 / 1 1");
    }

    /** Runs an event, and waits until it is drawn. */
    private void onLoop(Runnable event) {
        CompletableFuture<Void> drawn = new CompletableFuture<>();
        host.post(event);
        host.post(() -> drawn.complete(null));
        drawn.orTimeout(60, SECONDS).join();
    }

    private void pass(double seconds) {
        onLoop(() -> time.advance(seconds));
        onLoop(() -> {});
    }

    /** The panel's times, the first player's first, with a star on one that runs. */
    private static String times(TerminalRun run) {
        return run.screen().panel().players().stream()
                .flatMap(player ->
                        player
                                .time()
                                .map(time -> player.mark() + " " + time.text() + (time.running() ? "*" : ""))
                                .stream())
                .collect(Collectors.joining(" "));
    }

    @Test
    void itStartsAfterEachSidesFirstMoveAndAddsTheIncrement() {
        TerminalRun run = start(Style.LIVE, "--players", 2, "--clock", "1+2");
        pass(100);
        run.type("2 2");
        pass(100);
        assertThat(times(run)).isEqualTo("X 1:00 O 1:00");
        assertThat(time.delays()).isEmpty();
        run.type("1 1");
        pass(10.25);
        assertThat(times(run)).isEqualTo("X 0:50* O 1:00");
        assertThat(time.delays()).containsExactly(Duration.ofMillis(750));
        assertThat(times(run.type("1 3"))).isEqualTo("X 0:52 O 1:00*");
        assertThat(run.said()).doesNotContain("Time");
    }

    @Test
    void withNoClockNothingTicksOrShows() {
        TerminalRun run = start(Style.LIVE, "--players", 2).type("2 2 / 1 1 / 1 3");
        assertThat(time.delays()).isEmpty();
        assertThat(times(run)).isEmpty();
    }

    @Test
    void plainLinesSayTheTimesOnceATurnAndTheLossWithNoKeyPressed() {
        TerminalRun run = begun(Style.PLAIN);
        assertThat(time.delays()).containsOnly(Duration.ofSeconds(60));
        pass(7);
        assertThat(run.answer("1 3")).containsExactly("X plays 1 3", "Time left: X 0:55, O 1:00.");
        assertThat(run.answer("1 3")).noneMatch(line -> line.startsWith("Time"));
        pass(59.999);
        assertThat(run.said()).isEmpty();
        pass(0.001);
        assertThat(run.said()).startsWith("X wins: O ran out of time.\nScore: Player 1 has 1,");
    }

    @Test
    void itStopsAtZeroAndAtTheEndAndTheNextRoundStartsAfresh() {
        TerminalRun run = begun(Style.LIVE);
        pass(500);
        pass(500);
        assertThat(times(run)).isEqualTo("X 0:00 O 1:00");
        assertThat(time.delays()).isEmpty();
        assertThat(times(run.type("new"))).isEqualTo("O 1:00 X 1:00");
        run.type("2 2 / 1 1");
        pass(5);
        run.type("resign");
        pass(500);
        assertThat(times(run)).isEqualTo("O 1:00 X 0:55");
    }

    @Test
    void aMoveThatIsAheadOfTheTickButTooLateLoses() {
        TerminalRun run = begun(Style.WORDS);
        time.skip(60);
        assertThat(run.answer("1 3")).startsWith("O wins: X ran out of time.");
        assertThat(run.moves()).isEqualTo("2,2 1,1");
    }

    @Test
    void undoGivesTheTimeBackAndRedoTakesItAgain() {
        TerminalRun run = begun(Style.LIVE);
        pass(10);
        run.type("1 3");
        pass(60);
        assertThat(run.answer("undo")).contains("Took back the loss on time.");
        assertThat(times(run)).isEqualTo("X 0:52 O 1:00*");
        pass(20);
        assertThat(times(run.type("undo"))).isEqualTo("X 1:00* O 1:00");
        pass(30);
        assertThat(times(run.type("redo"))).isEqualTo("X 0:52 O 1:00*");
        run.type("undo");
        pass(1);
        assertThat(times(run.type("1 3"))).isEqualTo("X 1:01 O 1:00*");
    }

    @Test
    void theComputerHasNoClockAndALossOnTimeCountsInTheRecord() throws IOException {
        TerminalRun run = start(Style.LIVE, "--clock", "0.5", "--seed", 1).type("2 2");
        assertThat(times(run)).isEqualTo("X 0:30*");
        pass(30);
        assertThat(run.said()).contains("O wins: X ran out of time. This one goes to the computer.");
        assertThat(Files.readString(folder.resolve("state/record.txt"))).contains("won 0 lost 1 drawn 0");
    }

    @Test
    void itRunsInTheMenuAndInASearchWhichALossStops() {
        TerminalRun run = begun(Style.LIVE).type("menu");
        pass(5);
        assertThat(run.screen().menu()).isPresent();
        assertThat(times(run)).isEqualTo("X 0:55* O 1:00");
        assertThat(run.answer("why")).containsSubsequence("O wins: X ran out of time.", "answer: Optional.empty");
    }

    @Test
    void itStandsStillBehindAPuzzle() {
        TerminalRun run = begun(Style.LIVE, "--seed", 1);
        pass(5);
        run.type("puzzle");
        pass(500);
        assertThat(times(run.type("resume"))).isEqualTo("X 0:55* O 1:00");
    }

    @Test
    void plainOutputSaysTheTimesAgainAfterAPuzzle() {
        TerminalRun run = begun(Style.WORDS, "--seed", 1);
        pass(5);
        assertThat(run.type("puzzle").answer("resume")).contains("Time left: X 0:55, O 1:00.");
    }

    @Test
    void inSwap2TheTimeStaysWithThePerson() {
        Path file = folder.resolve("swap2.sgf");
        TerminalRun run =
                start(Style.LIVE, "--players", 2, "--opening-rule", "swap2", "--clock", "1+2", "--save", file);
        run.type("h8 / h9 / h10 / two / a1");
        pass(100);
        run.type("a2");
        pass(10);
        assertThat(times(run)).isEqualTo("O 0:50* X 1:00");
        run.type("swap");
        pass(3);
        assertThat(times(run)).isEqualTo("X 0:52 O 0:57*");
        run.status();
        TerminalRun again = start(Style.LIVE, "--load", file);
        assertThat(times(again)).isEqualTo("X 0:52 O 0:57*");
        assertThat(times(again.type("undo"))).isEqualTo("O 1:00* X 1:00");
    }

    @Test
    void typedDuringAGameItCountsFromTheNext() {
        TerminalRun run = start(Style.LIVE, "--first", "computer");
        assertThat(times(run.type("棋钟３＋２"))).isEqualTo("O 3:00");
        run.type(run.round().game().board().emptyCells().get(0).row() + " "
                + run.round().game().board().emptyCells().get(0).column());
        assertThat(run.answer("clock 90"))
                .containsExactly("From the next game on, the clock is 90+0. Type new to start it.");
        assertThat(times(run)).isEqualTo("O 3:00*");
        assertThat(times(run.type("size 5"))).isEqualTo("X 1:30:00");
        assertThat(times(run.type("clock off"))).isEmpty();
        assertThat(times(run.type("new"))).isEmpty();
        assertThat(run.complete("clock o")).containsExactly("off");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0+5", "-1", "5+", "5:00", "1e3", "1441", "5+3601", "5 3", "1,5", "fast"})
    void aBadTimeIsRefused(String typed) {
        assertThat(Run.of("clock " + typed).out()).contains("like clock 5+3");
        Run option = Run.of("", "--clock=" + typed);
        assertThat(option.status()).isEqualTo(2);
        assertThat(option.err()).contains("--clock", "like 5+3");
    }

    @Test
    void aPipeHasNoClock() {
        Path file = folder.resolve("never.sgf");
        Run refused = Run.of("", "--clock", 5, "--save", file);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("A clock needs a terminal");
        assertThat(file).doesNotExist();
        assertThat(Run.of("clock 5").out()).contains("A clock needs a terminal");
        assertThat(Run.of("undo / 3 3", "--load", SAMPLE).out())
                .contains("O plays 3 3")
                .doesNotContain("Time left");
    }

    @ParameterizedTest
    @ValueSource(strings = {"quit", "new"})
    void aKeptGameStandsStillAndIsNotRefilled(String leave) {
        TerminalRun run = begun(Style.LIVE);
        pass(25);
        run.type(leave).status();
        time.advance(1000);
        TerminalRun next = start(Style.LIVE).type("resume");
        assertThat(times(next)).isEqualTo("X 0:35* O 1:00");
        assertThat(times(next.type("new"))).isEqualTo("O 1:00 X 1:00");
    }

    @Test
    void aSaveHoldsTheTimesAndTheReasonAndMakesNoEarlierCopy() throws IOException {
        Path file = folder.resolve("game.sgf");
        TerminalRun run = start(Style.LIVE, "--players", 2, "--seed", 7, "--clock", 9, "--save", file);
        run.type("clock 1+2 / 2 2 / 1 1");
        pass(1);
        run.type("1 3 / undo");
        pass(10.25);
        run.type("1 3");
        pass(4);
        run.type("save " + folder.resolve("copy.sgf"));
        assertThat(Files.readString(folder.resolve("copy.sgf"))).contains("TTV[4]", "TTT[4]");
        pass(56);
        run.status();
        assertThat(withoutId(file)).isEqualTo(withoutId(SAMPLE));
        assertThat(folder.resolve("game-earlier.sgf")).doesNotExist();
        assertThat(folder.resolve("state/earlier")).doesNotExist();
    }

    private static String withoutId(Path file) throws IOException {
        return Files.readString(file).replaceFirst("TTI\\[\\w+]", "");
    }

    @Test
    void version4OpensWhole() throws IOException {
        TerminalRun run = start(Style.LIVE, "--load", SAMPLE);
        assertThat(run.said()).contains("X wins: O ran out of time.");
        assertThat(times(run)).isEqualTo("X 0:52 O 0:00");
        Path again = folder.resolve("again.sgf");
        run.type("save " + again);
        assertThat(withoutId(again)).isEqualTo(withoutId(SAMPLE));
        assertThat(run.answer("review")).noneMatch(line -> line.contains("resigned"));
    }

    @Test
    void anotherProgramsTimesStartNoClockAndItsLossOnTimeLeavesTheGameOpen() throws IOException {
        Path file = Files.writeString(
                folder.resolve("other.sgf"), "(;GM[4]SZ[15]TM[60]OT[5x30 byo-yomi]RE[B+T];B[hh]BL[3];W[ii]WL[0])");
        Path copy = folder.resolve("copy.sgf");
        TerminalRun run = start(Style.LIVE, "--load", file, "--clock", 5).type("save " + copy);
        assertThat(run.said()).contains("--clock was not used");
        assertThat(times(run)).isEmpty();
        assertThat(Files.readString(copy)).contains("TTV[3]", "RE[B+T]", "TM[60]", "WL[0]");
        assertThat(run.type("load " + copy).round().game().isOver()).isFalse();
    }

    @Test
    void theOptionGivesALoadedGameAClockOnlyIfItHasNone() {
        Path file = folder.resolve("game.sgf");
        Run.of("2 2 / 1 1", "--players", 2, "--save", file);
        TerminalRun run = start(Style.LIVE, "--load", file, "--save", file, "--clock", 5);
        pass(1);
        run.status();
        TerminalRun again = start(Style.LIVE, "--load", file, "--clock", 1);
        assertThat(times(again)).isEqualTo("X 4:59* O 5:00");
        assertThat(again.said()).contains("--clock was not used");
        assertThat(times(again.type("new"))).isEqualTo("O 1:00 X 1:00");
    }

    @ParameterizedTest
    @CsvSource({
        "TM[60],TM[0]",
        "TM[60],TM[soon]",
        "OT[2 fischer],OT[2]",
        "TTT[0],TTT[-1]",
        "BL[51.75],BL[1e9]",
        "W time,W late"
    })
    void aDamagedClockIsRefusedByName(String good, String bad) throws IOException {
        Path file = Files.writeString(
                folder.resolve("bad.sgf"), Files.readString(SAMPLE).replace(good, bad));
        assertThat(Run.of("", "--load", file).err()).contains(bad);
    }

    @Test
    void bothTerminalsSeeTheClockAndOnlyTheHostSetsIt() {
        TerminalRun run = start(Style.LIVE, "--players", 2, "--clock", "1+2");
        TerminalRun guest = run.guest(Style.PLAIN, Language.ZH);
        assertThat(guest.said()).contains("剩余时间：X 1:00");
        assertThat(guest.complete("cl")).isEmpty();
        run.type("2 2");
        guest.type("1 1");
        run.type("1 3");
        pass(60);
        assertThat(guest.said()).contains("X 1:02", "X 获胜：O 超时。");
        assertThat(run.said()).contains("X wins: O ran out of time.");
    }

    @Test
    void aHostWhoQuitsKeepsTheTimeOfASilentGuest() {
        TerminalRun run = begun(Style.LIVE).type("1 3");
        run.guest(Style.LIVE, Language.EN);
        onLoop(() -> clock.watchGuest(() -> Duration.ofSeconds(20)));
        pass(25);
        run.status();
        assertThat(times(start(Style.LIVE).type("resume"))).isEqualTo("X 1:02 O 0:55*");
    }

    @Test
    void aGuestWhoseLinkDropsLosesNoTime() {
        TerminalRun run = start(Style.LIVE, "--players", 2, "--clock", "0.25");
        TerminalRun guest = run.guest(Style.LIVE, Language.EN);
        run.type("2 2");
        guest.type("1 1");
        run.type("1 3");
        onLoop(() -> clock.watchGuest(() -> Duration.ofSeconds(25)));
        pass(29);
        assertThat(run.round().game().isOver()).isFalse();
        onLoop(() -> clock.pause(Duration.ofSeconds(25)));
        pass(500);
        assertThat(times(run)).isEqualTo("X 0:15 O 0:11");
        onLoop(() -> {
            clock.watchGuest(() -> Duration.ofSeconds(1));
            clock.resume();
        });
        pass(11);
        assertThat(times(guest)).isEqualTo("X 0:15 O 0:00*");
        pass(1);
        assertThat(guest.said()).contains("X wins: O ran out of time.");
    }
}
