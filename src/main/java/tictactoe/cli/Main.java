package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.FileDescriptor;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import tictactoe.storage.StorageException;
import tictactoe.text.Language;
import tictactoe.ui.terminal.SignalException;
import tictactoe.ui.terminal.Views;

/** The entry point: has picocli run the command that the arguments ask for, and turns failures into exit statuses. */
public final class Main {
    private final Environment environment;

    Main(Environment environment) {
        this.environment = environment;
    }

    public static void main(String[] args) {
        // picocli's own setting for leaving out converters that no option needs, such as those for java.sql.
        System.setProperty("picocli.converters.excludes", "java\\..*");
        Environment standard =
                new Environment(System.in, Views.output(FileDescriptor.out), Views.output(FileDescriptor.err));
        System.exit(new Main(standard).run(args));
    }

    int run(String... args) {
        Language language = LanguageOption.in(args);
        try {
            CommandLine line = commandLine(language);
            int status = line.execute(args);
            // picocli prints help through a PrintWriter, which hides a failure until it is asked.
            return status == ExitCode.OK && line.getOut().checkError() ? outputFailed(language) : status;
        } catch (OutOfMemoryError tooLittle) {
            return fail(ExitCode.SOFTWARE, language.messages("game").get("out_of_memory"), language);
        }
    }

    CommandLine commandLine(Language language) {
        CommandLine line = new CommandLine(new PlayCommand(environment, language));
        line.getCommandSpec().version("tictactoe " + version());
        // picocli applies a setting only to the subcommands that are there already.
        return Converters.register(line.addSubcommand(new SolveCommand(environment, language))
                        .addSubcommand(new EngineCommand(environment))
                        .addSubcommand(new MatchCommand(environment, language))
                        .addSubcommand(new HelpCommand()))
                .setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setResourceBundle(language.messages("cli").bundle())
                .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
                .setOut(new PrintWriter(environment.out().writer()))
                .setExecutionStrategy(parsed -> execute(parsed, language))
                .setParameterExceptionHandler((e, args) -> handle(UsageException.of(e, language), language))
                .setExecutionExceptionHandler((e, command, parsed) -> handle(e, language));
    }

    private int execute(ParseResult parsed, Language language) {
        if (parsed.hasSubcommand()) {
            CommandLine command = parsed.subcommand().commandSpec().commandLine();
            if (parsed.isUsageHelpRequested()) {
                command.usage(command.getOut());
                return ExitCode.OK;
            }
            // A game's option in front of a subcommand would be ignored, and solve would answer for another board.
            for (OptionSpec option : parsed.matchedOptions()) {
                if (!option.longestName().equals("--lang") && !option.versionHelp()) {
                    return handle(
                            new UsageException(
                                    language, "before_command", option.longestName(), command.getCommandName()),
                            language);
                }
            }
        }
        return new RunLast().execute(parsed);
    }

    private int handle(Exception e, Language language) {
        if (e instanceof UsageException) {
            return fail(ExitCode.USAGE, String.valueOf(e.getMessage()), language);
        }
        if (e instanceof StorageException failure) {
            return fail(ExitCode.SOFTWARE, failure.describe(language), language);
        }
        if (e instanceof UncheckedIOException) {
            return outputFailed(language);
        }
        if (e instanceof SignalException signal) {
            return signal.exitStatus();
        }
        throw new IllegalStateException(e);
    }

    private int outputFailed(Language language) {
        return fail(ExitCode.SOFTWARE, language.messages("cli").get("output.failed"), language);
    }

    private int fail(int status, String message, Language language) {
        environment.err().line(language.messages("cli").get("error", message));
        return status;
    }

    /** The app is a named module, whose packages have no version. */
    static String version() {
        return requireNonNullElse(
                Main.class.getPackage().getImplementationVersion(),
                System.getProperty("jpackage.app-version", "unpackaged"));
    }
}
