package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.StringJoiner;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import tictactoe.text.Language;

/** Sets picocli up, and puts its help and its refusals into the player's language. */
final class Syntax {
    private Syntax() {}

    /** Errors are collected and not thrown, so that a {@code --lang} after one still counts. */
    static ParseResult parse(PlayCommand game, String... args) {
        // Unless told not to, picocli loads converters for java.sql and java.time.
        System.setProperty("picocli.converters.excludes", "java\\..*");
        CommandLine line = new CommandLine(game).setExpandAtFiles(false).setAllowSubcommandsAsOptionParameters(true);
        Converters.register(line);
        line.getCommandSpec().parser().collectErrors(true);
        for (CommandLine subcommand : line.getSubcommands().values()) {
            subcommand.getCommandSpec().parser().collectErrors(true);
        }
        return line.parseArgs(args);
    }

    /** The command that was asked for. */
    static CommandLine commandOf(ParseResult parsed, Language language) throws UsageError {
        if (!parsed.errors().isEmpty()) {
            throw explain((ParameterException) parsed.errors().get(0), language);
        }
        if (!parsed.hasSubcommand()) {
            return parsed.commandSpec().commandLine();
        }
        // A game's option in front of a subcommand would be ignored, and solve would answer for another board.
        for (OptionSpec option : parsed.matchedOptions()) {
            if (!option.longestName().equals("--lang")) {
                throw new UsageError(
                        language,
                        "before_command",
                        option.longestName(),
                        parsed.subcommand().commandSpec().name());
            }
        }
        return commandOf(parsed.subcommand(), language);
    }

    static String help(CommandLine command, Language language) {
        command.getCommandSpec()
                .root()
                .commandLine()
                .setResourceBundle(language.messages("cli").bundle());
        return command.getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    private static UsageError explain(ParameterException e, Language language) {
        if (e instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return UsageError.noValue(language, option.longestName());
        }
        if (e instanceof OverwrittenOptionException twice && twice.getOverwritten() instanceof OptionSpec option) {
            return new UsageError(language, "twice", option.longestName());
        }
        if (e instanceof UnmatchedArgumentException unknown
                && !unknown.getUnmatched().isEmpty()) {
            CommandSpec command = e.getCommandLine().getCommandSpec();
            StringJoiner allowed = new StringJoiner(" ");
            command.options().forEach(option -> allowed.add(option.longestName()));
            command.subcommands().keySet().forEach(allowed::add);
            return new UsageError(language, "unknown", unknown.getUnmatched().get(0), allowed);
        }
        if (e.getArgSpec() instanceof OptionSpec option && option.arity().max() > 0) {
            String value = requireNonNullElse(e.getValue(), "");
            return value.isEmpty()
                    ? UsageError.noValue(language, option.longestName())
                    : UsageError.badValue(language, option.longestName(), value);
        }
        return new UsageError(language, "flag_with_value");
    }
}
