package tictactoe.cli;

import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import tictactoe.console.Failure;
import tictactoe.console.Messages;
import tictactoe.console.Output;

/** The entry point. */
public final class Main {
    private static final int OK = 0;
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(
                Utf8Arguments.of(args),
                System.in,
                new Output(new FileOutputStream(FileDescriptor.out)),
                new Output(System.err)));
    }

    static int run(String[] args, InputStream in, Output out, Output err) {
        Messages messages = new Messages(Syntax.languageOf(args));
        try {
            return dispatch(Syntax.parse(args, messages), messages, in, out);
        } catch (UsageError error) {
            err.line(messages.get("error", requireNonNull(error.getMessage())));
            return WRONG_USAGE;
        } catch (Failure failure) {
            err.line(messages.get("error", requireNonNull(failure.getMessage())));
            return FAILED;
        } catch (UncheckedIOException closed) {
            err.line(messages.get("error", messages.get("output.failed")));
            return FAILED;
        }
    }

    private static int dispatch(Options options, Messages messages, InputStream in, Output out)
            throws UsageError, Failure {
        if (options.has("--help")) {
            out.line(messages.get("help.usage"));
        } else if (options.has("--version")) {
            out.line("tictactoe " + version());
        } else {
            new PlayCommand(options, messages).run(in, out);
        }
        return OK;
    }

    private static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
