package tictactoe.features.solve;

import java.io.FileDescriptor;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import tictactoe.core.terminal.Terminals;
import tictactoe.core.text.Output;
import tictactoe.features.live.screen.TextWidth;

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
            for (boolean wanted = Terminals.isTerminal(FileDescriptor.err); wanted && show(); ) {
                Thread.sleep(INTERVAL_MILLIS);
            }
        } catch (InterruptedException | UncheckedIOException stopped) {
            // The job goes on without a status.
        }
    }

    private synchronized boolean show() {
        if (!closed) {
            String text = status.get();
            err.print("\r" + text);
            shownWidth = Math.max(shownWidth, TextWidth.of(text));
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
