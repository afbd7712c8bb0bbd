package tictactoe.gomocup;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.text.LineSource;

/**
 * The manager's lines, in capitals. They are read on a thread of their own, so that {@code END} and {@code YXSTOP} can
 * stop a search. A script's {@code END} must not: it is told by coming with no pause after the last request for a move.
 */
final class Inbox {
    static final String END = "END";
    static final String STOP = "YXSTOP";

    private static final int MOST_WAITING_LINES = 1_024;
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** @param afterPause whether the sender has paused since it last asked for a move */
    private record Line(String text, boolean afterPause) {}

    private final BlockingQueue<Line> lines = new LinkedBlockingQueue<>(MOST_WAITING_LINES);
    private @Nullable Thread thinker;

    void listenTo(InputStream input) {
        Thread listener = new Thread(() -> listen(new PauseWatch(input)), "listen");
        listener.setDaemon(true);
        listener.start();
    }

    private void listen(PauseWatch input) {
        LineSource source = new LineSource(input);
        try {
            for (String read = source.next(); read != null; read = source.next()) {
                String text = read.replace("\uFEFF", "").strip().toUpperCase(Locale.ROOT);
                if (!text.isEmpty()) {
                    lines.put(new Line(text, input.paused));
                }
                if (text.startsWith("BEGIN") || text.startsWith("TURN") || text.equals("DONE")) {
                    input.paused = false;
                }
                if (text.equals(END) || text.equals(STOP)) {
                    stopThinkerIfAsked();
                }
                if (text.equals(END)) {
                    return;
                }
            }
            lines.put(new Line(END, false));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The next line that is not empty. The end of the input is an {@link #END}. */
    String next() {
        try {
            return lines.take().text();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return END;
        }
    }

    /** Runs a search that ends when its thread is interrupted. Empty if nobody wants its result any more. */
    <T> Optional<T> whileListening(Supplier<T> search) {
        T result;
        setThinker(Thread.currentThread());
        try {
            result = search.get();
        } finally {
            setThinker(null);
            Thread.interrupted();
        }
        return interrupts(END) ? Optional.empty() : Optional.of(result);
    }

    private synchronized void setThinker(@Nullable Thread thread) {
        thinker = thread;
        stopThinkerIfAsked();
    }

    private synchronized void stopThinkerIfAsked() {
        boolean stopIsNext = new Line(STOP, false).equals(lines.peek());
        if (thinker != null && (stopIsNext || interrupts(STOP) || interrupts(END))) {
            thinker.interrupt();
        }
    }

    private boolean interrupts(String command) {
        return lines.contains(new Line(command, true));
    }

    /** Notes when the sender kept the reader waiting. */
    private static final class PauseWatch extends FilterInputStream {
        private boolean paused;

        PauseWatch(InputStream input) {
            super(input);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            boolean drained = available() == 0;
            long start = System.nanoTime();
            int count = super.read(buffer, offset, length);
            paused |= drained && System.nanoTime() - start > PAUSE_NANOS;
            return count;
        }
    }
}
