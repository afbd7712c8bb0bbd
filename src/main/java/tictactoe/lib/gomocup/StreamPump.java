package tictactoe.lib.gomocup;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import tictactoe.core.text.LineSource;

/** Reads one output of a program on a thread of its own, and passes its lines on until it ends or floods. */
final class StreamPump extends FilterInputStream {
    /** What a program may write on one output between two questions. */
    static final int MAX_MEGABYTES = 1;

    private final AtomicLong bytes = new AtomicLong();
    private final Thread reader;
    private volatile boolean flooded;

    StreamPump(InputStream stream, Consumer<String> eachLine) {
        super(stream);
        reader = new Thread(() -> pump(eachLine), "read program");
        reader.setDaemon(true);
        reader.start();
    }

    private void pump(Consumer<String> eachLine) {
        LineSource lines = new LineSource(this);
        for (String line = lines.next(); line != null; line = lines.next()) {
            String text = line.replace("\uFEFF", "").strip();
            if (!text.isEmpty()) {
                eachLine.accept(text);
            }
        }
    }

    /** Counts bytes and not lines, as a flood need not have a line end. */
    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        flooded |= bytes.get() > MAX_MEGABYTES << 20;
        int count = flooded ? -1 : super.read(buffer, offset, length);
        bytes.addAndGet(count);
        return count;
    }

    void resetCount() {
        bytes.set(0);
    }

    boolean isFlooded() {
        return flooded;
    }

    void awaitEnd(long millis) throws InterruptedException {
        reader.join(millis);
    }
}
