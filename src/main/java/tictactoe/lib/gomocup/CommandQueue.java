package tictactoe.lib.gomocup;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tictactoe.core.text.LineSource;

/**
 * The manager's lines, in capitals. They are read on a thread of their own, so that {@code END} and {@code YXSTOP} can
 * stop a search. The {@code END} of a piped script must not, so it stops one only if the sender paused before it.
 */
final class CommandQueue {
    static final String END = "END";
    static final String STOP = "YXSTOP";

    private static final int MAX_WAITING_LINES = 1_024;
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    /** @param afterPause whether the sender has paused since it last asked for a move */
    private record Entry(String text, boolean afterPause) {}

    private final BlockingQueue<Entry> lines = new LinkedBlockingQueue<>(MAX_WAITING_LINES);
    private @Nullable Thread searchThread;

    void listenTo(InputStream input) {
        Thread listener = new Thread(() -> listen(new PauseDetector(input)), "listen");
        listener.setDaemon(true);
        listener.start();
    }

    private void listen(PauseDetector input) {
        LineSource source = new LineSource(input);
        try {
            for (String read = source.next(); read != null; read = source.next()) {
                String text = read.replace("\uFEFF", "").strip().toUpperCase(Locale.ROOT);
                if (!text.isEmpty()) {
                    lines.put(new Entry(text, input.paused));
                }
                if (asksForMove(text)) {
                    input.paused = false;
                }
                if (text.equals(END) || text.equals(STOP)) {
                    stopSearchIfAsked();
                }
                if (text.equals(END)) {
                    return;
                }
            }
            lines.put(new Entry(END, false));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean asksForMove(String line) {
        return line.startsWith("BEGIN") || line.startsWith("TURN") || line.equals("DONE");
    }

    /** Whether a line that is still to be read asks for a move. */
    boolean isMoveWanted() {
        return lines.stream().map(Entry::text).anyMatch(CommandQueue::asksForMove);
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

    /** Whether an {@link #END} has cut the search short, so that nobody wants its move. */
    boolean isAborted() {
        return interrupts(END);
    }

    /** Names the thread that {@link #END} and {@link #STOP} interrupt; null while there is no search. */
    synchronized void setSearchThread(@Nullable Thread thread) {
        searchThread = thread;
        stopSearchIfAsked();
    }

    private synchronized void stopSearchIfAsked() {
        boolean stopIsNext = new Entry(STOP, false).equals(lines.peek());
        if (searchThread != null && (stopIsNext || interrupts(STOP) || interrupts(END))) {
            searchThread.interrupt();
        }
    }

    private boolean interrupts(String command) {
        return lines.contains(new Entry(command, true));
    }

    /** Notes when the sender kept the reader waiting. */
    private static final class PauseDetector extends FilterInputStream {
        private boolean paused;

        PauseDetector(InputStream input) {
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
