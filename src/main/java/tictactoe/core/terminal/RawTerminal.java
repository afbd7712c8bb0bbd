package tictactoe.core.terminal;

import java.io.IOError;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.Signals;
import tictactoe.core.loop.GameLoop;

/** The terminal, held in raw mode for the whole game so that nothing typed is echoed or lost, and then handed back. */
public final class RawTerminal {
    /**
     * What a terminal on another machine brings with it.
     *
     * @param environment the variables that it has sent
     * @param painter runs its drawings, off the loop's thread. It may drop one while another is waiting
     */
    public record Remote(Map<String, String> environment, Executor painter) {}

    private static final Size USUAL_SIZE = Size.of(80, 24);

    private final Terminal terminal;
    private final Map<String, String> environment;
    private final Attributes found;
    private final Optional<Remote> remote;
    private final Semaphore continued = new Semaphore(0);

    RawTerminal(Terminal terminal, GameLoop loop, Map<String, String> environment) {
        this.terminal = terminal;
        this.environment = environment;
        remote = Optional.empty();
        terminal.handle(Signal.INT, raised -> stop(loop, SignalException.INTERRUPT));
        terminal.handle(Signal.QUIT, raised -> stop(loop, 3));
        terminal.handle(Signal.CONT, raised -> continued.release());
        found = terminal.enterRawMode();
        terminal.resume();
    }

    /** No key of it can stop or suspend this process. */
    public RawTerminal(Terminal terminal, Remote remote) {
        this.terminal = terminal;
        this.remote = Optional.of(remote);
        environment = remote.environment();
        found = terminal.enterRawMode();
        terminal.resume();
    }

    /** The terminal of this process, which also gets the process's signals. */
    static RawTerminal ofProcess(GameLoop loop) {
        Terminal terminal = Terminals.system();
        Signals.register("HUP", () -> stop(loop, 1));
        Signals.register("TERM", () -> stop(loop, 15));
        for (Signal raised : List.of(Signal.INT, Signal.QUIT, Signal.WINCH, Signal.CONT)) {
            Signals.register(raised.name(), () -> terminal.raise(raised));
        }
        return new RawTerminal(terminal, loop, System.getenv());
    }

    public Terminal terminal() {
        return terminal;
    }

    public boolean isRemote() {
        return remote.isPresent();
    }

    public Map<String, String> environment() {
        return environment;
    }

    public void paint(Runnable drawing) {
        remote.ifPresentOrElse(far -> far.painter().execute(drawing), drawing);
    }

    /** A serial line or a fresh pseudo-terminal may not know its size. */
    public static Size usable(Size measured) {
        return measured.getColumns() > 1 && measured.getRows() > 0 ? measured : USUAL_SIZE;
    }

    /** The signal waits its turn in the queue, so it never ends the run while a file is being written. */
    private static void stop(GameLoop loop, int signal) {
        loop.post(() -> {
            throw new SignalException(signal);
        });
    }

    /**
     * Java cannot send a signal, so a shell stops this process. The stop can come after that shell has ended, so raw
     * mode waits for the signal of {@code fg}: for a second at most, as without job control neither signal arrives.
     */
    void suspend() {
        terminal.setAttributes(found);
        continued.drainPermits();
        try {
            new ProcessBuilder(
                            "/bin/sh",
                            "-c",
                            "kill -s TSTP " + ProcessHandle.current().pid())
                    .start()
                    .waitFor();
            continued.tryAcquire(1, TimeUnit.SECONDS);
        } catch (IOException | InterruptedException noShell) {
            // The game just goes on.
        }
        terminal.enterRawMode();
    }

    /** Runs the last drawing, and leaves the terminal as it was found. */
    public void restore(Runnable lastDrawing) {
        try {
            lastDrawing.run();
            terminal.setAttributes(found);
        } catch (IOError | IllegalStateException gone) {
            // After a hang-up there is no terminal left to restore.
        }
    }
}
