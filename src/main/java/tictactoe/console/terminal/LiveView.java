package tictactoe.console.terminal;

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
import tictactoe.console.view.Item;
import tictactoe.console.view.View;
import tictactoe.format.Notation;
import tictactoe.format.TypedText;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.text.Language;
import tictactoe.text.Messages;

/**
 * One board, redrawn in place. While a line is read, the board is the reader's prompt, which the reader erases when it
 * is done; in between, {@link Screen} shows it. Enter and clicks end up as the line that the player could have typed.
 */
final class LiveView implements View {
    private static final Duration THINKING_SHOWS_AFTER = Duration.ofMillis(300);
    private static final Duration WATCHING_PACE = Duration.ofMillis(400);

    private final Tty tty;
    private final TtyKeyboard keyboard;
    private final Messages messages;
    private final Layout layout;
    private final Stage stage = new Stage();
    private String question = "";
    private boolean asksForAMove;
    private Optional<Game> branch = Optional.empty();
    private int promptLine;

    LiveView(Tty tty, TtyKeyboard keyboard, Language language, boolean mouse) {
        this.tty = tty;
        this.keyboard = keyboard;
        this.messages = language.messages("game");
        this.layout = new Layout(Palette.of(tty.terminal()), messages.get("live.more"));
        new BoardKeys(this, stage, keyboard).install(language, mouse);
    }

    @Override
    public Style style() {
        return Style.LIVE;
    }

    @Override
    public void label(Notation notation) {
        stage.label(notation);
    }

    @Override
    public Optional<Game> branch() {
        return branch;
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public String read(String prompt) {
        while (stage.isBrowsing()) {
            String line = readLine(prompt, false);
            branch = stage.leaveSlides();
            // A lone "q" leaves the slides, as in a pager, and not the game.
            if (!line.isBlank() && !TypedText.fold(line).equals("q")) {
                stage.expireNews();
                return line;
            }
        }
        branch = Optional.empty();
        String line = readLine(prompt, stage.isOpen());
        stage.expireNews();
        if (!line.isEmpty()) {
            return line;
        }
        return asksForAMove ? stage.cursorAsTyped() : "yes";
    }

    @Override
    public String readAnswer(String prompt) {
        String line = readLine(prompt, false);
        stage.expireNews();
        return line;
    }

    private String readLine(String prompt, boolean forAMove) {
        question = prompt;
        asksForAMove = forAMove;
        tty.screen().erase();
        String line = keyboard.readLine(this::prompt);
        show("");
        return line;
    }

    @Override
    public void draw(List<Item> items) {
        items.forEach(stage::take);
        show("");
    }

    @Override
    public <T> T await(Function<Consumer<String>, T> search) {
        return await(search, false).orElseThrow();
    }

    @Override
    public <T> Optional<T> attempt(Function<Consumer<String>, T> search) {
        return await(search, true);
    }

    private <T> Optional<T> await(Function<Consumer<String>, T> search, boolean stoppable) {
        AtomicReference<String> status = new AtomicReference<>(messages.get("live.thinking"));
        String wayOut = stoppable ? messages.get("live.stoppable") : "";
        long shownFrom = System.nanoTime() + THINKING_SHOWS_AFTER.toNanos();
        return keyboard.await(
                () -> search.apply(status::set),
                stoppable,
                () -> show(System.nanoTime() < shownFrom ? "" : status.get() + wayOut));
    }

    @Override
    public void pause() {
        keyboard.await(
                () -> new CompletableFuture<>()
                        .completeOnTimeout(true, WATCHING_PACE.toMillis(), TimeUnit.MILLISECONDS)
                        .join(),
                false,
                () -> show(messages.get("live.watching")));
        stage.expireNews();
    }

    /** The game stays behind without a cursor, a prompt or trailing empty lines. */
    @Override
    public void close() {
        tty.handBack(() -> {
            stage.leaveSlides();
            uncoverBoard();
            AttributedString last = frame("", false);
            tty.screen()
                    .show(last.subSequence(0, last.toString().stripTrailing().length()));
            tty.terminal().writer().println();
            tty.terminal().flush();
        });
    }

    /** Drops long news that takes room from the board. */
    void uncoverBoard() {
        if (layout.isCrowded()) {
            stage.dropNews();
        }
    }

    boolean asksForAMove() {
        return asksForAMove;
    }

    /** The cell drawn so many lines above the prompt, and so many columns from the left. */
    Optional<Cell> cellAt(int linesUp, int column) {
        return Optional.ofNullable(layout.cellAt(promptLine - linesUp, column));
    }

    /** The board and the question, in the form of a JLine prompt. */
    String prompt() {
        String last = stage.isBrowsing() ? messages.get("live.browsing", stage.slideNumber()) : question;
        return frame(last, asksForAMove).toAnsi(tty.terminal()).replace("%", "%%");
    }

    private void show(String status) {
        tty.screen().show(frame(status, false));
    }

    /** The last column stays empty, because terminals differ in when they wrap there. */
    private AttributedString frame(String last, boolean withCursor) {
        Size size = tty.screen().size();
        int width = size.getColumns() - 1;
        List<AttributedString> lines =
                new ArrayList<>(layout.lines(stage.scene(withCursor), width, size.getRows() - 1));
        promptLine = lines.size();
        lines.add(new AttributedString(last).columnSubSequence(0, width));
        return AttributedString.join(AttributedString.NEWLINE, lines);
    }
}
