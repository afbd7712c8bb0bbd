package tictactoe.core;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import tictactoe.core.terminal.SignalException;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.core.text.TypedText;
import tictactoe.rules.Rule;

/** Has picocli run the command that the arguments ask for, and turns failures into exit statuses. */
public final class Launcher {
    private final Environment environment;
    private final List<Feature> features;

    /** For one run, as the features hold the values of their options. */
    public Launcher(Environment environment, List<Feature> features) {
        this.environment = environment;
        this.features = features;
    }

    public int run(String... args) {
        Language language = LanguageOption.in(args)
                .or(() -> features.stream()
                        .flatMap(feature -> feature.language(environment).stream())
                        .findFirst())
                .orElseGet(Language::ofLocale);
        Launch launch = new Launch(environment, language, features);
        try {
            CommandLine line = commandLine(launch, args);
            int status = line.execute(args);
            // picocli prints help through a PrintWriter, which hides a failure until it is asked.
            return status == ExitCode.OK && line.getOut().checkError() ? outputFailed(launch) : status;
        } catch (OutOfMemoryError tooLittle) {
            return handle(new CommandException("core.out_of_memory"), launch);
        }
    }

    private CommandLine commandLine(Launch launch, String[] args) {
        CommandLine line = new CommandLine(new PlayCommand(launch));
        line.getCommandSpec().version("tictactoe " + version());
        features.forEach(feature -> feature.register(line, launch));
        if (startsAGame(configure(line, launch), args)) {
            return line;
        }
        features.forEach(feature -> feature.addSubcommands(line, launch));
        return configure(line.addSubcommand(new CommandLine.HelpCommand()), launch);
    }

    private static boolean startsAGame(CommandLine line, String[] args) {
        try {
            return !line.parseArgs(args).isUsageHelpRequested();
        } catch (ParameterException subcommandOrMistake) {
            return false;
        }
    }

    /** picocli applies a setting only to the subcommands that are there already. */
    private CommandLine configure(CommandLine line, Launch launch) {
        return line.registerConverter(Long.class, text -> Long.valueOf(TypedText.normalize(text)))
                .registerConverter(
                        Rule.class,
                        text -> launch.presenters().named(text).orElseThrow().rule())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(new PrintWriter(environment.out().writer()))
                .setExecutionStrategy(parsed -> execute(parsed, launch))
                .setParameterExceptionHandler(
                        (e, args) -> handle(UsageException.of(e, new UsageBundle(launch)), launch))
                .setExecutionExceptionHandler((e, command, parsed) -> handle(e, launch));
    }

    private int execute(ParseResult parsed, Launch launch) {
        if (parsed.isUsageHelpRequested() || parsed.hasSubcommand()) {
            new UsageBundle(launch).applyTo(parsed.commandSpec().commandLine());
        }
        if (parsed.hasSubcommand()) {
            CommandLine command = parsed.subcommand().commandSpec().commandLine();
            if (parsed.isUsageHelpRequested()) {
                command.usage(command.getOut());
                return ExitCode.OK;
            }
            // A game's option in front of a subcommand would be ignored, which would then answer for another board.
            for (OptionSpec option : parsed.matchedOptions()) {
                if (!option.longestName().equals("--lang") && !option.versionHelp()) {
                    return handle(
                            new UsageException(
                                    "core.usage.before_command", option.longestName(), command.getCommandName()),
                            launch);
                }
            }
        }
        return new RunLast().execute(parsed);
    }

    private int handle(Exception e, Launch launch) {
        if (e instanceof CommandException failure) {
            environment.err().line(launch.language().text("core.usage.error", failure.describe(launch.language())));
            return e instanceof UsageException ? ExitCode.USAGE : ExitCode.SOFTWARE;
        }
        if (e instanceof UncheckedIOException) {
            return outputFailed(launch);
        }
        if (e instanceof SignalException signal) {
            return signal.exitStatus();
        }
        throw new IllegalStateException(e);
    }

    private int outputFailed(Launch launch) {
        return handle(new CommandException("core.usage.output.failed"), launch);
    }

    /** The app is a named module, whose packages have no version. */
    public static String version() {
        return requireNonNullElse(
                Launcher.class.getPackage().getImplementationVersion(),
                System.getProperty("jpackage.app-version", "unpackaged"));
    }
}
