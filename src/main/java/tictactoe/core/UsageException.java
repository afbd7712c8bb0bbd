package tictactoe.core;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import tictactoe.core.text.CommandException;

/** The command line is wrong. */
public final class UsageException extends CommandException {
    public UsageException(String key, Object... arguments) {
        super(key, arguments);
    }

    /** Translates an error of picocli, whose own messages exist only in English. */
    static UsageException of(ParameterException e, UsageBundle usage) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        if (e instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return badValue(usage, option, "");
        }
        if (e instanceof OverwrittenOptionException twice && twice.getOverwritten() instanceof OptionSpec option) {
            return new UsageException("core.usage.twice", option.longestName());
        }
        if (e instanceof UnmatchedArgumentException unknown
                && !unknown.getUnmatched().isEmpty()) {
            return unknown(unknown, command);
        }
        if (e.getArgSpec() instanceof OptionSpec option && option.arity().max() > 0) {
            return badValue(usage, option, requireNonNullElse(e.getValue(), ""));
        }
        if (e.getArgSpec() == null && e.getValue() != null) {
            // The help command was asked about a command that does not exist.
            return unknown(new UnmatchedArgumentException(e.getCommandLine(), List.of(e.getValue())), command);
        }
        return new UsageException("core.usage.flag_with_value");
    }

    private static UsageException unknown(UnmatchedArgumentException e, CommandSpec command) {
        StringJoiner allowed = new StringJoiner(" ");
        command.options().stream()
                .sorted(UsageBundle.OPTION_ORDER)
                .forEach(option -> allowed.add(option.longestName()));
        command.subcommands().keySet().forEach(allowed::add);
        String similar = String.join(" / ", e.getSuggestions());
        return new UsageException(
                similar.isEmpty() ? "core.usage.unknown" : "core.usage.unknown.similar",
                e.getUnmatched().get(0),
                allowed,
                similar);
    }

    private static UsageException badValue(UsageBundle usage, OptionSpec option, String value) {
        String own = "allowed." + option.command().name() + "." + option.longestName();
        String allowed = usage.getString(usage.containsKey(own) ? own : "allowed." + option.longestName());
        return new UsageException(
                value.isEmpty() ? "core.usage.no_value" : "core.usage.bad_value", option.longestName(), allowed, value);
    }
}
