package tictactoe.ui.terminal;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jline.terminal.Size;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.text.Language;
import tictactoe.text.Messages;
import tictactoe.ui.Input;
import tictactoe.ui.Message;
import tictactoe.ui.Screen;
import tictactoe.ui.Style;
import tictactoe.ui.View;

/**
 * One board, redrawn in place. While a line is read, the board is the reader's prompt, which the reader erases when it
 * is done; in between, {@link InlineDisplay} shows it. Enter and clicks end up as the line that the player could have typed.
 */
final class LiveView implements View {
    private static final Duration THINKING_SHOWS_AFTER = Duration.ofMillis(300);
    private static final Duration WATCHING_PACE = Duration.ofMillis(400);

    private final RawTerminal raw;
    private final LineEditor keyboard;
    private final Messages messages;
    private final Layout layout;
    private final ViewState state = new ViewState();
    private @Nullable Input answer;
    private int promptLine;

    LiveView(RawTerminal raw, LineEditor keyboard, Language language, boolean mouse) {
        this.raw = raw;
        this.keyboard = keyboard;
        this.messages = language.messages("ui");
        this.layout = new Layout(Palette.of(raw.terminal()), messages.get("more"));
        new BoardKeys(this, state, keyboard).install(mouse);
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
    public Optional<Input> read(Function<String, List<String>> completer) {
        answer = null;
        raw.screen().erase();
        Optional<String> line = keyboard.readLine(this::prompt, completer);
        show("");
        state.expireMessages();
        return line.map(text -> text.isEmpty() ? requireNonNullElse(answer, enter()) : new Input.Line(text));
    }

    private Input enter() {
        if (state.screen().keys().contains(Input.Key.ENTER)) {
            return Input.Key.ENTER;
        }
        return state.screen().cursor() ? state.cursorAsTyped() : new Input.Line("");
    }

    /** What the empty line that is about to be entered stands for. */
    void answer(Input input) {
        answer = input;
    }

    @Override
    public void draw(Screen screen, List<Message> added) {
        state.update(screen, added);
        show("");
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
        AtomicReference<String> status = new AtomicReference<>(messages.get("thinking"));
        String wayOut = cancellable ? messages.get("stoppable") : "";
        long shownFrom = System.nanoTime() + THINKING_SHOWS_AFTER.toNanos();
        return keyboard.await(
                () -> search.apply(status::set),
                cancellable,
                () -> show(System.nanoTime() < shownFrom ? "" : status.get() + wayOut));
    }

    @Override
    public void pause() {
        keyboard.await(
                () -> new CompletableFuture<>()
                        .completeOnTimeout(true, WATCHING_PACE.toMillis(), TimeUnit.MILLISECONDS)
                        .join(),
                false,
                () -> show(messages.get("watching")));
        state.expireMessages();
    }

    /** The game stays behind without a cursor, a prompt or trailing empty lines. */
    @Override
    public void close() {
        raw.restore(() -> {
            if (state.isEmpty()) {
                return;
            }
            uncoverBoard();
            AttributedString last = frame("", false);
            raw.screen()
                    .show(last.subSequence(0, last.toString().stripTrailing().length()));
            raw.terminal().writer().println();
            raw.terminal().flush();
        });
    }

    /** Drops long messages that take room from the board. */
    void uncoverBoard() {
        if (layout.isCrowded()) {
            state.dropMessages();
        }
    }

    /** The cell drawn so many lines above the prompt, and so many columns from the left. */
    Optional<Cell> cellAt(int linesUp, int column) {
        return Optional.ofNullable(layout.cellAt(promptLine - linesUp, column));
    }

    /** The board and the question, in the form of a JLine prompt. */
    String prompt() {
        return frame(state.screen().prompt(), state.screen().cursor())
                .toAnsi(raw.terminal())
                .replace("%", "%%");
    }

    private void show(String status) {
        if (!state.isEmpty()) {
            raw.screen().show(frame(status, false));
        }
    }

    /** The last column stays empty, because terminals differ in when they wrap there. */
    private AttributedString frame(String last, boolean withCursor) {
        Size size = raw.screen().size();
        int width = size.getColumns() - 1;
        List<AttributedString> lines =
                new ArrayList<>(layout.lines(state.scene(withCursor), width, size.getRows() - 1));
        promptLine = lines.size();
        lines.add(new AttributedString(last).columnSubSequence(0, width));
        return AttributedString.join(AttributedString.NEWLINE, lines);
    }
}
