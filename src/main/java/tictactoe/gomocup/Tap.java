package tictactoe.gomocup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Reads one output of a program in the background, line by line, until it ends or floods. */
final class Tap {
    /** What a program may write on one output between two questions. */
    static final int MOST_MEGABYTES = 1;

    private final AtomicLong bytes = new AtomicLong();
    private final Thread reader;
    private volatile boolean flooded;

    /** The last action runs once nothing more will be read. */
    Tap(InputStream stream, Consumer<String> eachLine, Runnable atEnd) {
        reader = new Thread(() -> read(stream, eachLine, atEnd), "read program");
        reader.setDaemon(true);
        reader.start();
    }

    void renewAllowance() {
        bytes.set(0);
    }

    boolean isFlooded() {
        return flooded;
    }

    void awaitEnd(long millis) throws InterruptedException {
        reader.join(millis);
    }

    private void read(InputStream stream, Consumer<String> eachLine, Runnable atEnd) {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(new Metered(stream), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String text = line.replace("\uFEFF", "").strip();
                if (!text.isEmpty()) {
                    eachLine.accept(text);
                }
            }
        } catch (IOException floodedOrKilled) {
            // Either way this output has ended.
        }
        atEnd.run();
    }

    /** Counts bytes and not lines, as a flood need not have a line end. */
    private final class Metered extends FilterInputStream {
        Metered(InputStream stream) {
            super(stream);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            if (bytes.addAndGet(count) > MOST_MEGABYTES << 20) {
                flooded = true;
                throw new IOException("flooded");
            }
            return count;
        }
    }
}
