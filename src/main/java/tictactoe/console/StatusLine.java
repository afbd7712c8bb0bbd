package tictactoe.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.AttributedString;

/** A line on standard error that a long job keeps up to date, if standard error is a terminal. */
public final class StatusLine implements AutoCloseable {
    private static final long INTERVAL_MILLIS = 1000;

    private final Output err;
    private final Supplier<String> status;
    private boolean closed;
    private int shownWidth;

    public StatusLine(Output err, Supplier<String> status) {
        this.err = err;
        this.status = status;
    }

    /** A job that ends within the first interval pays for nothing but a sleeping thread. */
    public void start() {
        Thread reporter = new Thread(this::report, "status");
        reporter.setDaemon(true);
        reporter.start();
    }

    private void report() {
        try {
            Thread.sleep(INTERVAL_MILLIS);
            for (boolean wanted = isTerminal(); wanted && show(); ) {
                Thread.sleep(INTERVAL_MILLIS);
            }
        } catch (InterruptedException | UncheckedIOException stopped) {
            // The job goes on without a status.
        }
    }

    private static boolean isTerminal() {
        Tty.silenceJLine();
        for (String provider : List.of("jni", "exec")) {
            try {
                return TerminalProvider.load(provider).isSystemStream(SystemStream.Error);
            } catch (IOException | LinkageError | UnsupportedOperationException unavailable) {
                // The native provider needs a temporary folder to run from; the next one does not.
            }
        }
        return false;
    }

    private synchronized boolean show() {
        if (!closed) {
            String text = status.get();
            err.print("\r" + text);
            shownWidth = Math.max(shownWidth, new AttributedString(text).columnLength());
        }
        return !closed;
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (shownWidth > 0) {
            err.print("\r" + " ".repeat(shownWidth) + "\r");
        }
    }
}
