package tictactoe.ui.terminal;

import java.io.IOError;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.Signals;

/** The terminal, held in raw mode for the whole game so that nothing typed is echoed or lost, and then handed back. */
final class RawTerminal {
    private static final int INTERRUPT = 2;

    private final Terminal terminal;
    private final Attributes found;
    private final Thread game = Thread.currentThread();
    private final Semaphore continued = new Semaphore(0);
    private volatile int signal;

    RawTerminal(Terminal terminal) {
        this.terminal = terminal;
        Signals.register("HUP", () -> stop(1));
        Signals.register("TERM", () -> stop(15));
        for (Signal raised : List.of(Signal.INT, Signal.QUIT, Signal.WINCH, Signal.CONT)) {
            Signals.register(raised.name(), () -> terminal.raise(raised));
        }
        terminal.handle(Signal.INT, raised -> stop(INTERRUPT));
        terminal.handle(Signal.QUIT, raised -> stop(3));
        terminal.handle(Signal.CONT, raised -> continued.release());
        found = terminal.enterRawMode();
        terminal.resume();
    }

    Terminal terminal() {
        return terminal;
    }

    private void stop(int number) {
        signal = number;
        game.interrupt();
    }

    /** Why the game's thread was interrupted. While JLine reads a line, it takes Ctrl-C itself. */
    SignalException interrupted() {
        return new SignalException(signal == 0 ? INTERRUPT : signal);
    }

    /** When the input ends, tells a hang-up or another signal from a plain end. */
    void throwIfSignalled() {
        if (signal != 0) {
            throw interrupted();
        }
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
    void restore(Runnable lastDrawing) {
        Thread.interrupted();
        try {
            lastDrawing.run();
            terminal.setAttributes(found);
        } catch (IOError | IllegalStateException gone) {
            // After a hang-up there is no terminal left to restore.
        }
    }
}
