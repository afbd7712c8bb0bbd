package tictactoe.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A process on a real pseudo-terminal. */
final class PtyProgram implements Window.Program {
    /** From outside, only a pause shows that a drawing has ended. */
    private static final Duration QUIET = Duration.ofMillis(40);

    private final PtyProcess process;
    private final OutputStream keys;
    private final Thread pump;
    private volatile long lastOutput = System.nanoTime();

    PtyProgram(Emulator screen, Path folder, int columns, int rows, String... command) throws IOException {
        Set<Thread> reaper;
        synchronized (PtyProgram.class) {
            Set<Thread> earlier = reapers();
            process = start(folder, columns, rows, command);
            reaper = reapers();
            reaper.removeAll(earlier);
        }
        // A stream that nobody has asked for would be closed by a kill, and the terminal with it.
        keys = process.getOutputStream();
        InputStream output = process.getInputStream();
        pump = new Thread(() -> pump(output, screen, reaper), "window");
        pump.setDaemon(true);
        pump.start();
    }

    /** The threads in which pty4j waits for a process to end. */
    private static Set<Thread> reapers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("PtyProcess Reaper"))
                .collect(Collectors.toCollection(HashSet::new));
    }

    static PtyProcess start(Path folder, int columns, int rows, String... command) throws IOException {
        Map<String, String> environment = new HashMap<>(Jar.homeIn(folder));
        environment.putAll(Map.of("TERM", "xterm-256color", "PATH", System.getenv("PATH"), "PS1", "$ ", "LC_ALL", "C"));
        environment.putAll(Map.of("JAVA", Jar.JAVA, "JAR", Jar.PATH, "QUICK", String.join(" ", Jar.QUICK)));
        return new PtyProcessBuilder(command)
                .setEnvironment(environment)
                .setDirectory(folder.toString())
                .setRedirectErrorStream(true)
                .setInitialColumns(columns)
                .setInitialRows(rows)
                .start();
    }

    /**
     * The terminal is closed only after its reaper has ended. That thread's last act is to write "stop reading" to a file
     * descriptor, which after a close may belong to the next window, and would leave that blank.
     */
    private void pump(InputStream stream, Emulator screen, Set<Thread> reaper) {
        try (Reader output = new InputStreamReader(stream, UTF_8)) {
            char[] chunk = new char[4096];
            for (int length = output.read(chunk); length > 0; length = output.read(chunk)) {
                lastOutput = System.nanoTime();
                String answer = screen.write(new String(chunk, 0, length));
                if (!answer.isEmpty()) {
                    type(answer);
                }
            }
            for (Thread thread : reaper) {
                thread.join();
            }
        } catch (IOException | UncheckedIOException | InterruptedException closed) {
            // The window was closed.
        }
    }

    @Override
    public void type(String typed) {
        try {
            keys.write(typed.getBytes(UTF_8));
            keys.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void resize(int columns, int rows) {
        process.setWinSize(new WinSize(columns, rows));
    }

    @Override
    public boolean isIdle() {
        return System.nanoTime() - lastOutput > QUIET.toNanos();
    }

    /** A reader that is still there could use a file descriptor that by then belongs to the next window. */
    @Override
    public boolean hasEnded() {
        return !process.isAlive() && !pump.isAlive();
    }

    @Override
    public int exitStatus() {
        return process.exitValue();
    }

    ProcessHandle child() {
        return ProcessHandle.of(process.pid())
                .orElseThrow()
                .children()
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void kill() {
        ProcessHandle.of(process.pid()).ifPresent(shell -> shell.descendants().forEach(ProcessHandle::destroyForcibly));
        process.destroyForcibly();
    }

    @Override
    public String toString() {
        return "process alive: %s, still read: %s".formatted(process.isAlive(), pump.isAlive());
    }
}
