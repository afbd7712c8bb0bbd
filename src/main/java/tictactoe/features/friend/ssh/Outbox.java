package tictactoe.features.friend.ssh;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Output that waits to be sent. Writing never blocks and never fails: if too much is unread, it closes and tells its owner. */
final class Outbox extends OutputStream {
    private static final int CAPACITY = 1 << 20;

    private final ByteArrayOutputStream unsent = new ByteArrayOutputStream();
    private final Runnable onOverflow;
    private boolean closed;

    Outbox(Runnable onOverflow) {
        this.onOverflow = onOverflow;
    }

    @Override
    public void write(int value) {
        if (overflowsWith(value)) {
            onOverflow.run();
        }
    }

    private synchronized boolean overflowsWith(int value) {
        if (closed) {
            return false;
        }
        unsent.write(value);
        closed = unsent.size() > CAPACITY;
        return closed;
    }

    @Override
    public synchronized void flush() {
        notifyAll();
    }

    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    /** Returns when this is closed and all of it is sent. */
    void sendTo(OutputStream channel) throws IOException, InterruptedException {
        for (byte[] bytes = take(); bytes.length > 0; bytes = take()) {
            channel.write(bytes);
            channel.flush();
        }
    }

    private synchronized byte[] take() throws InterruptedException {
        while (unsent.size() == 0 && !closed) {
            wait();
        }
        byte[] bytes = unsent.toByteArray();
        unsent.reset();
        return bytes;
    }
}
