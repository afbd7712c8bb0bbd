package tictactoe.jar;

import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tictactoe.features.live.screen.TextWidth;

/**
 * A terminal window as a player sees it: keys and clicks go to a program, whose output goes to a terminal emulator. The
 * program is a process on a real pseudo-terminal, or the game in this JVM ({@code cli.WindowRun}), which is far cheaper.
 */
public final class Window implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    /** For a condition that is not about the screen. */
    private static final long POLL_MILLIS = 20;

    /** What runs in a window. */
    public interface Program {
        void type(String keys);

        void resize(int columns, int rows);

        /** Whether it has drawn all that it has to say to the keys so far. */
        boolean isIdle();

        /** Also, nothing of it writes to the window any more. */
        boolean hasEnded();

        /** Of a program that has ended. */
        int exitStatus();

        void kill();
    }

    private final Emulator screen;
    private final Program program;
    private boolean awaiting;

    public Window(Emulator screen, Program program) {
        this.screen = screen;
        this.program = program;
    }

    /** With a process, whose home is the folder. */
    public Window(Path folder, int columns, int rows, String... command) throws IOException {
        screen = new Emulator(columns, rows);
        program = new PtyProgram(screen, folder, columns, rows, command);
    }

    /** A process on a pseudo-terminal that no emulator reads. */
    public static PtyProcess start(Path folder, int columns, int rows, String... command) throws IOException {
        return PtyProgram.start(folder, columns, rows, command);
    }

    public Window type(String keys) {
        screen.markOld();
        program.type(keys);
        return this;
    }

    /** Waits for a text that has appeared since the last key, click or change of size. */
    public Window await(String text) {
        return await("a new \"" + text + '"', () -> screen.showsNew(text));
    }

    /** Waits until a text is on the screen, where it may have been all along. */
    public Window awaitShown(String text) {
        return await('"' + text + '"', () -> text().contains(text));
    }

    public Window await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        awaiting = true;
        try {
            for (long seen = screen.changes(); !condition.getAsBoolean(); ) {
                assertThat(System.nanoTime() - deadline)
                        .as(() -> "waiting for %s (%s, characters: %d) on%n%s"
                                .formatted(what, program, raw().length(), screen.text()))
                        .isNegative();
                seen = screen.awaitChange(seen, POLL_MILLIS);
            }
            return this;
        } finally {
            awaiting = false;
        }
    }

    /** Waits until the keys so far have been answered in full. */
    public Window awaitIdle() {
        return await("the end of the drawing", program::isIdle);
    }

    /** A condition sees the screen as it is. Any other reader waits for the drawing to end. */
    private Emulator settled() {
        if (!awaiting) {
            awaitIdle();
        }
        return screen;
    }

    /** All output so far, escape codes included. */
    public String raw() {
        return screen.raw();
    }

    /** The cells of each row, as JLine's {@code ScreenTerminal} encodes them. */
    public List<long[]> cells() {
        return settled().cells();
    }

    public List<String> lines() {
        return List.of(text().split("\n", -1));
    }

    public String text() {
        return settled().text();
    }

    /** Clicks the last place that shows a text: the footer, if that has it. */
    public Window click(String text) {
        List<String> lines = awaitShown(text).lines();
        int row = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).contains(text))
                .max()
                .orElseThrow(() -> new AssertionError(text + " has gone from\n" + String.join("\n", lines)));
        String line = lines.get(row);
        return clickAt(row, TextWidth.of(line.substring(0, line.lastIndexOf(text))));
    }

    /** Clicks a cell of a board that is labelled with numbers and shown whole. */
    public Window click(int row, int column) {
        int[] place = middleOf(row, column);
        return clickAt(place[0], place[1]);
    }

    private Window clickAt(int row, int column) {
        return type("\033[<0;%1$d;%2$dM\033[<0;%1$d;%2$dm".formatted(column + 1, row + 1));
    }

    /** The window's row and column, from 0, at which a cell's two labels cross. */
    public int[] middleOf(int row, int column) {
        List<String> lines = lines();
        int header = indexOf(lines, 0, " *1 +2 +3\\b.*");
        int end = Pattern.compile("\\d+")
                .matcher(lines.get(header))
                .results()
                .toList()
                .get(column - 1)
                .end();
        return new int[] {indexOf(lines, header + 1, " *" + row + "\\b.*"), end - 1};
    }

    private static int indexOf(List<String> lines, int from, String pattern) {
        return IntStream.range(from, lines.size())
                .filter(index -> lines.get(index).matches(pattern))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no line like " + pattern + " on\n" + String.join("\n", lines)));
    }

    /** Waits until a board's rows from 1 to the given one are all labelled on the screen. */
    public Window awaitRows(int rows) {
        return await(rows + " rows", () -> {
            List<String> lines = lines();
            return IntStream.rangeClosed(1, rows)
                    .allMatch(row -> lines.stream().anyMatch(line -> line.matches(" *" + row + "\\b.*[.|].*")));
        });
    }

    public Window resize(int columns, int rows) {
        screen.resize(columns, rows);
        program.resize(columns, rows);
        return this;
    }

    /** The game that this window's shell has started. */
    public ProcessHandle game() {
        return ((PtyProgram) program).child();
    }

    public boolean hasEnded() {
        return program.hasEnded();
    }

    /** Waits for the program to end. */
    public int exitStatus() {
        await("the end", program::hasEnded);
        return program.exitStatus();
    }

    /** Checks that the output so far has no error in it, and has turned off each mode that it turned on. */
    public void assertLeftClean() {
        assertThat(raw()).doesNotContain("Exception", "WARNING", "\033[?25l");
        for (String mode : List.of("\033[?1", "\033[?1000", "\033[?1049")) {
            assertThat(raw().lastIndexOf(mode + "h")).isLessThanOrEqualTo(raw().lastIndexOf(mode + "l"));
        }
    }

    @Override
    public void close() {
        program.kill();
        await("the window to close", program::hasEnded);
    }
}
