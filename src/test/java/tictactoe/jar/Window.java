package tictactoe.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.terminal.Size;
import org.jline.utils.ScreenTerminal;
import tictactoe.features.live.screen.TextWidth;

/** A terminal window: a process on a real pseudo-terminal, whose output goes to a terminal emulator. */
public final class Window implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration QUIET = Duration.ofMillis(40);
    private static final int MAX_QUIET_SPELLS = 50;

    private final PtyProcess process;
    private final ScreenTerminal screen;
    private final StringBuffer raw = new StringBuffer();
    private final Thread pump = new Thread(this::pump);
    /** What was last waited for, until the screen is next read. */
    private BooleanSupplier unsettled;

    public Window(Path folder, int columns, int rows, String... command) throws IOException {
        screen = new ScreenTerminal(columns, rows);
        process = start(folder, columns, rows, command);
        pump.setDaemon(true);
        pump.start();
    }

    public static PtyProcess start(Path folder, int columns, int rows, String... command) throws IOException {
        Map<String, String> environment = new HashMap<>(Jar.homeIn(folder));
        environment.putAll(Map.of("TERM", "xterm-256color", "PATH", System.getenv("PATH"), "PS1", "$ ", "LC_ALL", "C"));
        environment.putAll(Map.of("JAVA", Jar.JAVA, "JAR", Jar.PATH));
        return new PtyProcessBuilder(command)
                .setEnvironment(environment)
                .setDirectory(folder.toString())
                .setInitialColumns(columns)
                .setInitialRows(rows)
                .start();
    }

    private void pump() {
        try (Reader output = new InputStreamReader(process.getInputStream(), UTF_8)) {
            char[] chunk = new char[4096];
            for (int length = output.read(chunk); length > 0; length = output.read(chunk)) {
                raw.append(chunk, 0, length);
                screen.write(new String(chunk, 0, length));
                type(screen.read());
            }
        } catch (IOException | UncheckedIOException closed) {
            // The window was closed.
        }
    }

    public Window type(String keys) {
        try {
            process.getOutputStream().write(keys.getBytes(UTF_8));
            process.getOutputStream().flush();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Window await(String text) {
        return await(text, () -> text().contains(text));
    }

    public Window await(String what, BooleanSupplier condition) {
        unsettled = null;
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as(() -> "waiting for %s (process alive: %s, still read: %s, characters: %d) on%n%s"
                            .formatted(what, process.isAlive(), pump.isAlive(), raw.length(), text()))
                    .isNegative();
            LockSupport.parkNanos(5_000_000);
        }
        unsettled = condition;
        return this;
    }

    /** What was waited for may be half of a drawing, or be erased for a moment by the next, so a reader lets that pass. */
    private void settle() {
        BooleanSupplier condition = unsettled;
        unsettled = null;
        for (int spell = 0; condition != null && spell < MAX_QUIET_SPELLS; spell++) {
            int length = raw.length();
            LockSupport.parkNanos(QUIET.toNanos());
            if (condition.getAsBoolean() && raw.length() == length) {
                return;
            }
        }
    }

    /** All output so far, escape codes included. */
    public String raw() {
        return raw.toString();
    }

    /** The cells of each row, as {@link ScreenTerminal} encodes them. */
    public List<long[]> cells() {
        settle();
        synchronized (screen) {
            int columns = screen.getColumns();
            long[] all = new long[columns * screen.getRows()];
            screen.dump(all, new int[2]);
            return IntStream.range(0, screen.getRows())
                    .mapToObj(row -> Arrays.copyOfRange(all, row * columns, (row + 1) * columns))
                    .toList();
        }
    }

    /** The second cell of a wide character adds nothing. */
    public List<String> lines() {
        return cells().stream()
                .map(row -> Arrays.stream(row)
                        .mapToInt(ScreenTerminal::cellCodePoint)
                        .filter(character -> character != 0)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining())
                        .stripTrailing())
                .toList();
    }

    public String text() {
        return String.join("\n", lines());
    }

    /** Clicks the last place that shows a text: the footer, if that has it. */
    public Window click(String text) {
        List<String> lines = await(text).lines();
        int row = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).contains(text))
                .max()
                .orElseThrow();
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
    int[] middleOf(int row, int column) {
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

    public void resize(int columns, int rows) {
        screen.setSize(Size.of(columns, rows));
        process.setWinSize(new WinSize(columns, rows));
    }

    /** The game that this window's shell has started. */
    public ProcessHandle game() {
        return ProcessHandle.of(process.pid())
                .orElseThrow()
                .children()
                .findFirst()
                .orElseThrow();
    }

    boolean hasEnded() {
        return !process.isAlive();
    }

    /** Waits for the reader to end, or it could use a file descriptor that by then belongs to the next window. */
    @Override
    public void close() {
        ProcessHandle.of(process.pid()).ifPresent(shell -> shell.descendants().forEach(ProcessHandle::destroyForcibly));
        process.destroyForcibly();
        await("the window to close", () -> hasEnded() && !pump.isAlive());
    }
}
