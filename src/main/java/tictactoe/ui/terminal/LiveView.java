package tictactoe.ui.terminal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jline.terminal.Size;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;
import tictactoe.ui.Input;
import tictactoe.ui.Message;
import tictactoe.ui.Screen;
import tictactoe.ui.Style;
import tictactoe.ui.View;
import tictactoe.ui.frame.Frame;
import tictactoe.ui.frame.InputLine;
import tictactoe.ui.frame.Layout;
import tictactoe.ui.frame.Palette;

/** The live board: one frame that fills the window. Enter and clicks end up as the line that could have been typed. */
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
    private @Nullable Frame frame;
    private String status = "";
    /** The key or click that ended the reading, if one did. */
    private @Nullable Input answer;

    LiveView(RawTerminal raw, boolean mouse) {
        this.raw = raw;
        window = new FullScreen(raw.terminal(), mouse);
        reader = new FrameReader(raw.terminal(), this);
        editor = new LineEditor(raw, reader, window::leave);
        reader.bindKeys();
        boolean colour = requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
        layout = new Layout(new Palette(
                colour ? requireNonNullElse(raw.terminal().getNumericCapability(Capability.max_colors), 0) : 0));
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
    public void draw(Screen screen, List<Message> messages) {
        state.update(screen, messages);
        paint("", "");
    }

    @Override
    public Optional<Input> read(Function<String, List<String>> completer) {
        status = "";
        answer = null;
        while (answer == null) {
            Optional<String> line = editor.readLine("", completer);
            if (line.isEmpty()) {
                break;
            }
            if (!line.get().isEmpty()) {
                answer = new Input.Line(line.get());
            } else if (answer == null) {
                answer = state.press(Input.Key.ENTER, pages()).orElse(null);
            }
        }
        state.expireMessages();
        return Optional.ofNullable(answer);
    }

    /** Returns whether the key means anything on this screen. */
    boolean press(Input.Key key) {
        if (!state.takes(key, pages())) {
            return false;
        }
        state.press(key, pages()).ifPresent(this::finishWith);
        return true;
    }

    /** The wheel moves through a menu, a long text or a board that does not fit, and is never a mode's key. */
    void scroll(Input.Key key) {
        if (pages() > 0 || !state.screen().takes(key)) {
            press(key);
        }
    }

    boolean hasCellsOn(int line) {
        return state.screen().acceptsCells() && line < requireNonNull(frame).caretLine();
    }

    void click(int column, int line) {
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

    void listChoices() {
        List<String> choices = editor.choices();
        if (choices.size() > 1) {
            String shown =
                    choices.stream().limit(MAX_CHOICES_SHOWN).map(String::strip).collect(Collectors.joining("  "));
            state.replaceMessages(choices.size() > MAX_CHOICES_SHOWN ? shown + "  ..." : shown);
        }
    }

    @Override
    public <T> T await(Function<Consumer<String>, T> search) {
        return await(search, false).orElseThrow();
    }

    @Override
    public <T> Optional<T> awaitOrCancel(Function<Consumer<String>, T> search) {
        return await(search, true);
    }

    private <T> Optional<T> await(Function<Consumer<String>, T> search, boolean cancellable) {
        if (state.isEmpty()) {
            return editor.await(() -> search.apply(progress -> {}), cancellable);
        }
        AtomicReference<String> progress = new AtomicReference<>(word("thinking"));
        String wayOut = cancellable ? word("stoppable") : "";
        long shownFrom = System.nanoTime() + THINKING_SHOWS_AFTER.toNanos();
        return editor.await(
                () -> search.apply(progress::set),
                cancellable,
                () -> showStatus(System.nanoTime() < shownFrom ? status : progress.get() + wayOut));
    }

    @Override
    public void pause() {
        editor.await(
                () -> new CompletableFuture<>()
                        .completeOnTimeout(true, WATCHING_PACE.toMillis(), TimeUnit.MILLISECONDS)
                        .join(),
                false,
                () -> showStatus(word("watching")));
        state.expireMessages();
    }

    private String word(String key) {
        return state.screen().language().messages("ui").get(key);
    }

    /** A status stays until the next one or the next reading, so that it does not blink between two searches. */
    private void showStatus(String text) {
        if (!text.equals(status) || window.isStale()) {
            status = text;
            paint("", "");
        }
    }

    /** The last column stays empty, because terminals differ in when they wrap there. */
    void paint(String beforeCaret, String afterCaret) {
        Size size = window.size();
        boolean busy = !status.isEmpty();
        InputLine input = new InputLine(busy ? status : state.screen().prompt(), beforeCaret, afterCaret, busy);
        frame = layout.frame(state.scene(), input, size.getColumns() - 1, size.getRows());
        window.show(frame, size);
    }

    boolean invalidate() {
        window.invalidate();
        return true;
    }

    @Override
    public void close() {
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
