package tictactoe.features.live;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.jline.terminal.Size;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.View;
import tictactoe.core.terminal.LineEditor;
import tictactoe.core.terminal.RawTerminal;
import tictactoe.features.live.frame.Frame;
import tictactoe.features.live.frame.InputLine;
import tictactoe.features.live.frame.Layout;
import tictactoe.features.live.frame.Palette;
import tictactoe.features.live.frame.Scene;
import tictactoe.features.live.screen.LiveMode;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Screens;

/** The live board: one frame that fills the window. Enter and clicks end up as the line that could have been typed. The loop draws while another thread reads the keys, so what both touch is guarded by this object's lock. */
final class LiveView implements View {
    private static final Duration THINKING_SHOWS_AFTER = Duration.ofMillis(300);
    private static final Duration WATCHING_PACE = Duration.ofMillis(400);
    private static final int MAX_CHOICES_SHOWN = 24;

    private final RawTerminal raw;
    private final FullScreen window;
    private final FrameReader reader;
    private final LineEditor editor;
    private final Layout layout;
    private final ViewState state = new ViewState();
    /** From the loop, which does not wait for a remote terminal's lock. Whoever paints next applies them. */
    private final Queue<Runnable> updates = new ConcurrentLinkedQueue<>();

    private boolean closed;
    private @Nullable Frame frame;
    private String status = "";
    private String beforeCaret = "";
    private String afterCaret = "";
    /** What the search has reported, if anything. */
    private String progress = "";
    /** When a search's status is due, on the clock of {@link System#nanoTime}. */
    private long statusDue;
    /** The key or click that ended the reading, if one did. */
    private @Nullable Input answer;

    LiveView(RawTerminal raw, boolean mouse) {
        this.raw = raw;
        window = new FullScreen(raw.terminal(), mouse);
        reader = new FrameReader(raw.terminal(), this);
        editor = new LineEditor(raw, reader, this::leaveScreen);
        reader.bindKeys();
        int colours = requireNonNullElse(raw.terminal().getNumericCapability(Capability.max_colors), 0);
        layout = new Layout(Palette.of(colours, raw.environment()));
    }

    @Override
    public Style style() {
        return Style.LIVE;
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public void draw(Session session, List<Message> messages) {
        editor.completeFor(session);
        Screen screen = new Screens(session).of(session.mode());
        List<String> notice = session.mode() instanceof LiveMode live ? live.notice() : List.of();
        Optional<String> footnote = session.mode() instanceof LiveMode live ? live.footnote() : Optional.empty();
        updates.add(() -> {
            state.setFixedTexts(notice, footnote);
            state.update(screen, messages);
        });
        raw.paint(this::paint);
    }

    private void applyUpdates() {
        for (Runnable update = updates.poll(); update != null; update = updates.poll()) {
            update.run();
        }
    }

    @Override
    public Optional<Input> read() {
        synchronized (this) {
            status = "";
            progress = "";
            answer = null;
        }
        while (true) {
            Optional<String> line = editor.readLine();
            synchronized (this) {
                beforeCaret = "";
                afterCaret = "";
                if (line.isPresent() && !line.get().isEmpty()) {
                    answer = new Input.Line(line.get());
                } else if (line.isPresent() && answer == null) {
                    answer = state.press(Input.Key.ENTER, pages()).orElse(null);
                }
                if (answer != null || line.isEmpty()) {
                    state.expireMessages();
                    return Optional.ofNullable(answer);
                }
            }
        }
    }

    /** Returns whether the key means anything on this screen. */
    synchronized boolean press(Input.Key key) {
        if (!state.takes(key, pages())) {
            return false;
        }
        state.press(key, pages()).ifPresent(this::finishWith);
        return true;
    }

    /** The wheel moves through a menu, a long text or a board that does not fit, and is never a mode's key. */
    synchronized void scroll(Input.Key key) {
        if (pages() > 0 || !state.screen().takes(key)) {
            press(key);
        }
    }

    synchronized boolean hasCellsOn(int line) {
        return state.screen().acceptsCells() && line < requireNonNull(frame).caretLine();
    }

    synchronized void click(int column, int line) {
        Input input = requireNonNull(frame).clicked(column, line).orElse(null);
        if (input instanceof Input.Key key) {
            press(key);
        } else if (input != null) {
            finishWith(input);
        }
    }

    private void finishWith(Input input) {
        answer = input;
        reader.finishEmpty();
    }

    private int pages() {
        return requireNonNull(frame).pages();
    }

    synchronized void listChoices() {
        List<String> choices = editor.choices();
        if (choices.size() > 1) {
            String shown =
                    choices.stream().limit(MAX_CHOICES_SHOWN).map(String::strip).collect(Collectors.joining("  "));
            state.replaceMessages(choices.size() > MAX_CHOICES_SHOWN ? shown + "  ..." : shown);
        }
    }

    @Override
    public boolean watch(Future<?> search, boolean stoppable) {
        delayStatus();
        return editor.watch(search, stoppable, () -> tick(stoppable));
    }

    private synchronized void delayStatus() {
        statusDue = System.nanoTime() + THINKING_SHOWS_AFTER.toNanos();
    }

    private synchronized void tick(boolean stoppable) {
        if (!state.isEmpty()) {
            String doing =
                    (progress.isEmpty() ? text("live.thinking") : progress) + (stoppable ? text("live.stoppable") : "");
            showStatus(System.nanoTime() - statusDue < 0 ? status : doing);
        }
    }

    @Override
    public synchronized void showProgress(String text) {
        progress = text;
    }

    @Override
    public void pause() throws InterruptedException {
        synchronized (this) {
            progress = text("live.watching");
            showStatus(progress);
        }
        Thread.sleep(WATCHING_PACE.toMillis());
        synchronized (this) {
            progress = "";
            delayStatus();
            state.expireMessages();
        }
    }

    private String text(String key) {
        return state.screen().language().text(key);
    }

    /** A status stays until the next one or the next reading, so that it does not blink between two searches. */
    private void showStatus(String text) {
        if (!text.equals(status) || window.isStale()) {
            status = text;
            paint();
        }
    }

    synchronized void showTyped(String before, String after) {
        beforeCaret = before;
        afterCaret = after;
        paint();
    }

    private synchronized void leaveScreen() {
        window.leave();
    }

    /** The last column stays empty, because terminals differ in when they wrap there. */
    private synchronized void paint() {
        if (closed) {
            return;
        }
        applyUpdates();
        Size size = window.size();
        boolean busy = !status.isEmpty();
        InputLine input = new InputLine(busy ? status : state.screen().prompt(), beforeCaret, afterCaret, busy);
        int width = size.getColumns() - 1;
        int height = size.getRows();
        Scene scene = state.scene(width, whole -> layout.hasRoomForTexts(whole, width, height));
        frame = state.showsNotice()
                ? layout.notice(scene, input, width, height)
                : layout.frame(scene, input, width, height);
        window.show(frame, size);
    }

    synchronized boolean invalidate() {
        window.invalidate();
        return true;
    }

    @Override
    public synchronized void close() {
        closed = true;
        applyUpdates();
        raw.restore(() -> {
            window.leave();
            if (!state.isEmpty()) {
                for (AttributedString line :
                        layout.summary(state.lastScene(), window.size().getColumns() - 1)) {
                    line.println(raw.terminal());
                }
                raw.terminal().flush();
            }
        });
    }
}
