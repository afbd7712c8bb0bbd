package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import tictactoe.format.Notation;
import tictactoe.storage.state.StateFolder;
import tictactoe.text.Output;
import tictactoe.ui.Input;
import tictactoe.ui.Message;
import tictactoe.ui.Screen;
import tictactoe.ui.Style;
import tictactoe.ui.View;

/**
 * One run of the program in this JVM, as if in a terminal. The real loop runs on a thread of its own and waits for
 * each line, so a test can look at the files in between, or have two runs at once.
 */
final class TerminalRun implements View {
    private final Style style;
    private final BlockingQueue<Optional<Input>> inputs = new LinkedBlockingQueue<>();
    private final Semaphore waiting = new Semaphore(0);
    private final StringWriter output = new StringWriter();
    private final FutureTask<Integer> run;
    private Screen screen;
    private Function<String, List<String>> completer;
    private int read;

    private TerminalRun(Style style, LocalDate date, Path state, Object... options) {
        this.style = style;
        String[] args = Run.arguments(options);
        Output out = new Output(output);
        Environment environment = new Environment(
                InputStream.nullInputStream(), out, out, (asked, mouse) -> this, new StateFolder(state), () -> date);
        run = new FutureTask<>(() -> new Main(environment).run(args)) {
            @Override
            protected void done() {
                waiting.release();
            }
        };
        Thread thread = new Thread(run);
        thread.setDaemon(true);
        thread.start();
        waiting.acquireUninterruptibly();
    }

    /** As with {@code --no-board}. */
    static TerminalRun words(Path state, Object... options) {
        return on(LocalDate.EPOCH, state, options);
    }

    /** As {@link #words}, on a given day. */
    static TerminalRun on(LocalDate date, Path state, Object... options) {
        return new TerminalRun(Style.WORDS, date, state, options);
    }

    /** With the modes and keys of the live board. */
    static TerminalRun live(Path state, Object... options) {
        return new TerminalRun(Style.LIVE, LocalDate.EPOCH, state, options);
    }

    /** A slash with spaces around it ends a line, and a key's name, such as ENTER, presses it. */
    TerminalRun type(String lines) {
        for (String line : lines.split(" / ", -1)) {
            Input input = Stream.<Input>of(Input.Key.values())
                    .filter(key -> key.toString().equals(line))
                    .findFirst()
                    .orElse(new Input.Line(line));
            assertThat(run).as("the run, before %s, after\n%s", line, output).isNotDone();
            inputs.add(Optional.of(input));
            waiting.acquireUninterruptibly();
            if (run.isDone()) {
                status();
            }
        }
        return this;
    }

    /** What these lines alone are answered with. */
    List<String> answer(String lines) {
        said();
        return type(lines).said().lines().toList();
    }

    /** What has been said since this was last asked. */
    String said() {
        String text = output.toString().substring(read);
        read += text.length();
        return text;
    }

    Screen screen() {
        return screen;
    }

    /** The moves on the board, as a list such as {@code 2,2 1,1}. */
    String moves() {
        return Notation.ROWS.list(screen.game());
    }

    boolean hasEnded() {
        return run.isDone();
    }

    /** Ends the input, and gives the exit status. */
    int status() {
        inputs.add(Optional.empty());
        try {
            return run.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new AssertionError(output.toString(), e);
        }
    }

    @Override
    public Style style() {
        return style;
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public void draw(Screen drawn, List<Message> messages) {
        screen = drawn;
        for (Message message : messages) {
            if (message.styles().contains(style) && message.content() instanceof Message.Text text) {
                output.write(text.text() + "\n");
            }
        }
    }

    @Override
    public Optional<Input> read(Function<String, List<String>> offered) {
        completer = offered;
        waiting.release();
        try {
            return inputs.take();
        } catch (InterruptedException e) {
            return Optional.empty();
        }
    }

    /** What Tab offers. */
    List<String> complete(String typed) {
        return completer.apply(typed);
    }

    @Override
    public <T> T await(Function<Consumer<String>, T> search) {
        return search.apply(progress -> {});
    }

    @Override
    public <T> Optional<T> awaitOrCancel(Function<Consumer<String>, T> search) {
        return Optional.of(await(search));
    }

    @Override
    public void close() {}
}
