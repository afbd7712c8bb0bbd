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
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import tictactoe.core.Environment;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.Launcher;
import tictactoe.core.board.Notation;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Completer;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.View;
import tictactoe.core.text.Language;
import tictactoe.core.text.Output;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Screens;
import tictactoe.lib.storage.state.StateFolder;

/**
 * One run of the program in this JVM, as if in a terminal. The real loop runs on a thread of its own and waits for
 * each line, so a test can look at the files in between, or have two runs at once.
 */
final class TerminalRun implements View {
    private static final long PATIENCE_SECONDS = 120;

    private final Style style;
    private final BlockingQueue<Optional<Input>> inputs = new LinkedBlockingQueue<>();
    private final Semaphore waiting = new Semaphore(0);
    private final StringWriter output = new StringWriter();
    private FutureTask<Integer> run;
    private volatile Launch launch;
    private volatile Session session;
    private volatile Screen screen;
    private volatile Completer completer;
    private int read;

    private TerminalRun(Style style) {
        this.style = style;
    }

    /** With any list of features. */
    static TerminalRun of(Style style, List<Feature> features, Object... options) {
        TerminalRun terminal = new TerminalRun(style);
        String[] args = Run.arguments(options);
        Output out = new Output(terminal.output);
        Environment environment = new Environment(
                InputStream.nullInputStream(),
                out,
                out,
                (asked, launch) -> {
                    terminal.launch = launch;
                    return terminal;
                },
                new Environment(InputStream.nullInputStream(), out, out).seeds());
        terminal.run = new FutureTask<>(() -> new Launcher(environment, features).run(args)) {
            @Override
            protected void done() {
                terminal.waiting.release();
            }
        };
        Thread thread = new Thread(terminal.run);
        thread.setDaemon(true);
        thread.start();
        terminal.await(terminal.waiting);
        return terminal;
    }

    /** As with {@code --no-board}. */
    static TerminalRun words(Path state, Object... options) {
        return on(LocalDate.EPOCH, state, options);
    }

    /** As {@link #words}, on a given day. */
    static TerminalRun on(LocalDate date, Path state, Object... options) {
        return of(Style.WORDS, Features.all(new StateFolder(state), () -> date), options);
    }

    /** With the modes and keys of the live board. */
    static TerminalRun live(Path state, Object... options) {
        return of(Style.LIVE, Features.all(new StateFolder(state), () -> LocalDate.EPOCH), options);
    }

    /** A second terminal at this one's table, which plays for the second player, and leaves the first to this one. */
    TerminalRun guest(Style guestStyle, Language language) {
        TerminalRun guest = new TerminalRun(guestStyle);
        guest.run = run;
        guest.launch = launch;
        launch.loop().post(() -> {
            session.setRole(Session.Role.FIRST_PLAYER);
            launch.join(session.table(), guest, language, false).setRole(Session.Role.SECOND_PLAYER);
        });
        guest.await(guest.waiting);
        return guest;
    }

    private void await(Semaphore signal) {
        try {
            assertThat(signal.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS))
                    .as("an answer, after\n%s", output)
                    .isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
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
            await(waiting);
            if (run.isDone()) {
                status();
            } else if (session.isRunning() && session.table().sessions().size() > 1) {
                // The other terminals are drawn before the next event.
                Semaphore drawn = new Semaphore(0);
                launch.loop().post(drawn::release);
                await(drawn);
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

    Session session() {
        return session;
    }

    /** The round in play. */
    Round round() {
        return session.table().round();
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
            return run.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException e) {
            throw new AssertionError(output.toString(), e);
        }
    }

    /** What Tab offers. */
    List<String> complete(String typed) {
        return completer.complete(typed);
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
    public void draw(Session drawn, List<Message> messages) {
        session = drawn;
        screen = new Screens(drawn).of(drawn.mode());
        completer = new Completer(drawn.modes().commands(), drawn.language());
        for (Message message : messages) {
            if (message.styles().contains(style) && message.content() instanceof Message.Text text) {
                output.write(text.text() + "\n");
            }
        }
    }

    @Override
    public Optional<Input> read() {
        waiting.release();
        try {
            return inputs.take();
        } catch (InterruptedException e) {
            return Optional.empty();
        }
    }

    @Override
    public boolean watch(Future<?> search, boolean stoppable) {
        return true;
    }

    @Override
    public void showProgress(String text) {}

    @Override
    public void close() {
        if (session != null && session.isGuest()) {
            waiting.release();
        }
    }
}
