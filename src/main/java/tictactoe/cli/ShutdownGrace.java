package tictactoe.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C and SIGTERM into an interrupt of this thread, and holds the JVM until the thread has tidied up. */
final class ShutdownGrace implements AutoCloseable {
    private static final long MOST_SECONDS = 10;

    private final Thread worker = Thread.currentThread();
    private final CountDownLatch closed = new CountDownLatch(1);
    private boolean interruptible = true;

    ShutdownGrace() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::hold, "grace"));
    }

    private void hold() {
        interrupt();
        try {
            closed.await(MOST_SECONDS, TimeUnit.SECONDS);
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
    synchronized void beginTidying() {
        interruptible = false;
        Thread.interrupted();
    }

    @Override
    public void close() {
        beginTidying();
        closed.countDown();
    }
}
