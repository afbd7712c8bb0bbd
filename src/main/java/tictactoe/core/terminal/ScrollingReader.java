package tictactoe.core.terminal;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.Future;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.View;
import tictactoe.core.text.Output;

/** JLine's reader under scrolling lines. */
final class ScrollingReader extends LineReaderImpl implements Keyboard {
    private final RawTerminal raw;
    private final LineEditor editor;
    private volatile String latestPrompt = "";
    private volatile boolean takesEscape;
    private boolean escaped;

    private ScrollingReader(RawTerminal raw) {
        super(raw.terminal(), "tictactoe", null);
        this.raw = raw;
        editor = new LineEditor(raw, this, () -> {});
        KeyMap<Binding> keys = requireNonNull(getKeyMaps().get(MAIN));
        keys.bind((Widget) this::escape, KeyMap.esc());
        keys.setAmbiguousTimeout(LineEditor.ESCAPE_WAIT_MILLIS);
    }

    private boolean escape() {
        escaped = takesEscape && buf.length() == 0;
        return !escaped || acceptLine();
    }

    static View view(RawTerminal raw, Output out, Style style) {
        return new PlainView(out, new ScrollingReader(raw), style);
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public void show(String lines, Session session) {
        editor.completeFor(session);
        takesEscape = session.mode().takesEscape();
        lock.lock();
        try {
            latestPrompt = session.mode().prompt();
            if (!lines.isEmpty()) {
                printAbove(lines);
            } else if (reading) {
                redisplay();
            }
        } finally {
            lock.unlock();
        }
    }

    @Override
    public Optional<String> nextLine() {
        escaped = false;
        return editor.readLine().map(line -> escaped ? KeyMap.esc() : line);
    }

    @Override
    public boolean watch(Future<?> search, boolean stoppable) {
        return editor.watch(search, stoppable, () -> {});
    }

    /** In a terminal that does not know its size, JLine alone would hide the line. */
    @Override
    protected void redisplay(boolean flush) {
        setPrompt(latestPrompt.replace("%", "%%"));
        size = RawTerminal.usable(size);
        display.resize(size);
        super.redisplay(flush);
    }

    @Override
    public void close() {
        raw.restore(() -> {});
    }
}
