package tictactoe.features.match;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C and SIGTERM into an interrupt of this thread, and keeps the JVM alive until this is closed. */
final class GracefulShutdown implements AutoCloseable {
    private static final long MAX_WAIT_SECONDS = 10;

    private final Thread worker = Thread.currentThread();
    private final CountDownLatch closed = new CountDownLatch(1);
    private boolean interruptible = true;

    GracefulShutdown() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::interruptAndWait, "shutdown"));
    }

    private void interruptAndWait() {
        interrupt();
        try {
            closed.await(MAX_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void interrupt() {
        if (interruptible) {
            worker.interrupt();
        }
    }

    /** From here on there is no interrupt, as one would close a file that is being written. */
    synchronized void stopInterrupting() {
        interruptible = false;
        Thread.interrupted();
    }

    @Override
    public void close() {
        stopInterrupting();
        closed.countDown();
    }
}
