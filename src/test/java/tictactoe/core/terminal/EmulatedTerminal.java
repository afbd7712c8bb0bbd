package tictactoe.core.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.jline.utils.NonBlockingReader;
import tictactoe.core.Launch;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.View;
import tictactoe.core.text.Output;
import tictactoe.jar.Emulator;

/** A JLine terminal in this JVM, which draws on an emulator, and knows when the game waits for a key. */
public final class EmulatedTerminal extends LineDisciplineTerminal {
    private final Emulator screen;
    private final Map<String, String> environment;
    private final Keys keys = new Keys();

    public EmulatedTerminal(Emulator screen, int columns, int rows, boolean colour) throws IOException {
        super("emulated", "xterm-256color", drawingOn(screen), UTF_8);
        this.screen = screen;
        setSize(Size.of(columns, rows));
        environment = colour ? Map.of() : Map.of("NO_COLOR", "1");
    }

    /** A full buffer is flushed too, which may be in the middle of a character. */
    private static OutputStream drawingOn(Emulator screen) {
        return new ByteArrayOutputStream() {
            @Override
            public synchronized void flush() {
                String text = toString(UTF_8);
                if (!text.endsWith("\uFFFD")) {
                    reset();
                    screen.write(text);
                }
            }
        };
    }

    /** The view that {@link Views#open} gives a terminal that can redraw. */
    public View open(Style style, Launch launch) {
        RawTerminal raw = new RawTerminal(this, launch.loop(), environment);
        return style == Style.LIVE
                ? launch.liveView().orElseThrow().apply(raw)
                : ScrollingReader.view(raw, new Output(writer()), style);
    }

    /** The keys come at once, with a pause after them: so an Esc at their end is the Esc key. */
    public void type(String typed) {
        keys.add(typed);
    }

    /** Whether the line editor has taken every key, and asks for more. */
    public boolean awaitsKey() {
        return keys.isAwaited();
    }

    /** Ends the input. */
    public void hangUp() {
        keys.close();
    }

    @Override
    public NonBlockingReader reader() {
        return keys;
    }

    private final class Keys extends NonBlockingReader {
        private static final int PAUSE = READ_EXPIRED;

        /** A search is watched with reads no longer than this. */
        private static final long GLANCE_MILLIS = 1;

        private final Deque<Integer> queue = new ArrayDeque<>();
        private volatile boolean awaited;

        synchronized void add(String typed) {
            typed.chars().forEach(queue::add);
            queue.add(PAUSE);
            awaited = false;
            notifyAll();
        }

        boolean isAwaited() {
            return awaited;
        }

        @Override
        protected synchronized int read(long timeout, boolean peek) throws IOException {
            if (peek) {
                return queue.isEmpty() ? READ_EXPIRED : queue.element();
            }
            while (!queue.isEmpty() && queue.element() == PAUSE) {
                queue.remove();
            }
            if (queue.isEmpty() && !closed && timeout != GLANCE_MILLIS) {
                awaited = true;
                screen.signalChange();
                awaitKeys();
            }
            return !queue.isEmpty() ? queue.remove() : closed ? EOF : READ_EXPIRED;
        }

        private void awaitKeys() throws InterruptedIOException {
            try {
                while (queue.isEmpty() && !closed) {
                    wait();
                }
            } catch (InterruptedException e) {
                throw new InterruptedIOException();
            } finally {
                awaited = false;
            }
        }

        @Override
        public int readBuffered(char[] buffer, int offset, int length, long timeout) throws IOException {
            int key = read(timeout, false);
            if (key < 0) {
                return key;
            }
            buffer[offset] = (char) key;
            return 1;
        }

        @Override
        public synchronized void close() {
            closed = true;
            notifyAll();
        }
    }
}
