package tictactoe.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** A process on a real pseudo-terminal. */
final class PtyProgram implements Window.Program {
    /** From outside, only a pause shows that a drawing has ended. */
    private static final Duration QUIET = Duration.ofMillis(40);

    private final PtyProcess process;
    private final Thread pump;
    private volatile long lastOutput = System.nanoTime();

    PtyProgram(PtyProcess process, Emulator screen) {
        this.process = process;
        pump = new Thread(() -> pump(screen), "window");
        pump.setDaemon(true);
        pump.start();
    }

    static PtyProcess start(Path folder, int columns, int rows, String... command) throws IOException {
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

    private void pump(Emulator screen) {
        try (Reader output = new InputStreamReader(process.getInputStream(), UTF_8)) {
            char[] chunk = new char[4096];
            for (int length = output.read(chunk); length > 0; length = output.read(chunk)) {
                lastOutput = System.nanoTime();
                String answer = screen.write(new String(chunk, 0, length));
                if (!answer.isEmpty()) {
                    type(answer);
                }
            }
        } catch (IOException | UncheckedIOException closed) {
            // The window was closed.
        }
    }

    @Override
    public void type(String keys) {
        try {
            process.getOutputStream().write(keys.getBytes(UTF_8));
            process.getOutputStream().flush();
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
