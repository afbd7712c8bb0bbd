package tictactoe.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal.Signal;
import tictactoe.core.Environment;
import tictactoe.core.Feature;
import tictactoe.core.Launcher;
import tictactoe.core.terminal.EmulatedTerminal;
import tictactoe.core.text.Output;
import tictactoe.jar.Emulator;
import tictactoe.jar.Window;
import tictactoe.lib.storage.state.StateFolder;

/**
 * One run of the program in this JVM, with the real views and line editor, in a {@link Window}. It has no folder, signals
 * or environment variables of its own, so files need whole paths.
 */
public final class WindowRun implements Window.Program {
    private final EmulatedTerminal terminal;
    private final String found;
    private final CompletableFuture<Integer> status;

    private WindowRun(EmulatedTerminal terminal, List<Feature> features, LongSupplier seeds, String[] args) {
        this.terminal = terminal;
        found = terminal.getAttributes().toString();
        Output out = new Output(terminal.writer());
        InputStream none = InputStream.nullInputStream();
        Environment environment = new Environment(none, out, out, terminal::open, seeds);
        status = CompletableFuture.supplyAsync(() -> new Launcher(environment, features).run(args), run -> {
            Thread thread = new Thread(run, "game");
            thread.setDaemon(true);
            thread.start();
        });
    }

    /** In colour and 80x24, at the first prompt. */
    public static Window open(Path state, Object... options) {
        return start(80, 24, true, features(state), options).awaitIdle();
    }

    /** As {@link #open}, with the drawing that {@code NO_COLOR} asks for. */
    public static Window withoutColour(Path state, Object... options) {
        return start(80, 24, false, features(state), options).awaitIdle();
    }

    /** As {@link #withoutColour}, where a run that names no seed gets this one. */
    public static Window withClockAt(long seed, Path state, Object... options) {
        return start(80, 24, false, features(state), () -> seed, options).awaitIdle();
    }

    /** Those of the real program, with a folder for what it keeps. */
    public static List<Feature> features(Path state) {
        return Features.all(new StateFolder(state), () -> Run.TODAY);
    }

    /** Waits for nothing. */
    public static Window start(int columns, int rows, boolean colour, List<Feature> features, Object... options) {
        Output none = new Output(Writer.nullWriter());
        LongSupplier clock = new Environment(InputStream.nullInputStream(), none, none).seeds();
        return start(columns, rows, colour, features, clock, options);
    }

    private static Window start(
            int columns, int rows, boolean colour, List<Feature> features, LongSupplier seeds, Object[] options) {
        Emulator screen = new Emulator(columns, rows);
        try {
            EmulatedTerminal terminal = new EmulatedTerminal(screen, columns, rows, colour);
            WindowRun run = new WindowRun(terminal, features, seeds, Run.arguments(options));
            run.status.whenComplete((status, failure) -> screen.signalChange());
            return new Window(screen, run);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void type(String keys) {
        terminal.type(keys);
    }

    @Override
    public void resize(int columns, int rows) {
        terminal.setSize(Size.of(columns, rows));
        terminal.raise(Signal.WINCH);
    }

    @Override
    public boolean isIdle() {
        return terminal.awaitsKey() || hasEnded();
    }

    /** Throws what the game has thrown. */
    @Override
    public boolean hasEnded() {
        return status.getNow(null) != null;
    }

    /** Also checks that the terminal's settings are as they were found. */
    @Override
    public int exitStatus() {
        assertThat(terminal.getAttributes()).hasToString(found);
        return status.join();
    }

    @Override
    public void kill() {
        // Two computers play on without reading a key, so the end of the input alone would not stop them.
        terminal.raise(Signal.INT);
        terminal.hangUp();
    }

    @Override
    public String toString() {
        return "awaits a key: %s, run: %s".formatted(terminal.awaitsKey(), status);
    }
}
