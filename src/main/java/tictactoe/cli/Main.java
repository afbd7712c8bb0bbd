package tictactoe.cli;

import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import tictactoe.console.Failure;
import tictactoe.console.LineSource;
import tictactoe.console.Messages;
import tictactoe.console.Output;
import tictactoe.console.Views;
import tictactoe.gomocup.Brain;

/** The entry point: runs the command that the arguments ask for, and turns its end into an exit status. */
public final class Main {
    private static final int OK = 0;
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;
    private static final int OUT_OF_TIME = 3;

    private final InputStream in;
    private final Output out;
    private final Output err;

    Main(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new Output(out);
        this.err = new Output(err);
    }

    public static void main(String[] args) {
        System.exit(
                new Main(System.in, new FileOutputStream(FileDescriptor.out), System.err).run(Utf8Arguments.of(args)));
    }

    int run(String... args) {
        Views views = new Views(in, out, Syntax.mayStartAGame(args));
        Messages messages = new Messages(Syntax.languageOf(args));
        try {
            return dispatch(Syntax.parse(args, messages), messages, views);
        } catch (UsageError | Failure refusal) {
            err.line(messages.get("error", requireNonNull(refusal.getMessage())));
            return refusal instanceof UsageError ? WRONG_USAGE : FAILED;
        } catch (UncheckedIOException closed) {
            err.line(messages.get("error", messages.get("output.failed")));
            return FAILED;
        } finally {
            views.await();
        }
    }

    private int dispatch(Options options, Messages messages, Views views) throws UsageError, Failure {
        if (options.has("--help")) {
            out.line(messages.get(options.command().isEmpty() ? "help.usage" : "help." + options.command()));
        } else if (options.has("--version")) {
            out.line("tictactoe " + version());
        } else if (options.command().equals("solve")) {
            return new SolveCommand(options, messages).run(out, err) ? OK : OUT_OF_TIME;
        } else if (options.command().equals("engine")) {
            new Brain(version(), new LineSource(in)::next, answer -> out.print(answer + "\r\n")).run();
        } else {
            new PlayCommand(options, messages).run(views);
        }
        return OK;
    }

    private static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
