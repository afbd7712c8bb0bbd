package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.FileDescriptor;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;
import tictactoe.console.terminal.Signalled;
import tictactoe.console.terminal.Views;
import tictactoe.storage.AsciiLocale;
import tictactoe.storage.Failure;
import tictactoe.text.Language;

/** The entry point: runs the command that the arguments ask for, and turns its end into an exit status. */
public final class Main {
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;

    private final Streams streams;

    Main(Streams streams) {
        this.streams = streams;
    }

    public static void main(String[] args) {
        Streams standard = new Streams(System.in, Views.output(FileDescriptor.out), Views.output(FileDescriptor.err));
        System.exit(new Main(standard).run(AsciiLocale.repair(args)));
    }

    int run(String... args) {
        PlayCommand game = new PlayCommand();
        // The plain game has nothing to parse, and need not wait for picocli to load.
        ParseResult parsed = args.length == 0 ? null : Syntax.parse(game, args);
        Language language = game.language();
        try {
            return parsed == null ? game.run(streams, language) : run(Syntax.commandOf(parsed, language), language);
        } catch (UsageError refusal) {
            return fail(WRONG_USAGE, refusal.getMessage(), language);
        } catch (Failure failure) {
            return fail(FAILED, failure.getMessage(), language);
        } catch (UncheckedIOException closed) {
            return fail(FAILED, language.messages("cli").get("output.failed"), language);
        } catch (OutOfMemoryError tooLittle) {
            return fail(FAILED, language.messages("game").get("out_of_memory"), language);
        } catch (Signalled signalled) {
            return signalled.exitStatus();
        }
    }

    private int run(CommandLine command, Language language) throws UsageError, Failure {
        if (command.isUsageHelpRequested()) {
            streams.out().print(Syntax.help(command, language));
            return 0;
        }
        if (command.isVersionHelpRequested()) {
            streams.out().line("tictactoe " + version());
            return 0;
        }
        return command.<Program>getCommand().run(streams, language);
    }

    private int fail(int status, String message, Language language) {
        streams.err().line(language.messages("cli").get("error", message));
        return status;
    }

    /** The app is a named module, whose packages have no version. */
    static String version() {
        return requireNonNullElse(
                Main.class.getPackage().getImplementationVersion(),
                System.getProperty("jpackage.app-version", "unpackaged"));
    }
}
