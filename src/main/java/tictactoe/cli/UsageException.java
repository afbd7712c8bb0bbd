package tictactoe.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import tictactoe.text.Language;

/** The command line is wrong. The message is for the player, in their language. */
final class UsageException extends Exception {
    /** Takes a message of the {@code cli} bundle. */
    UsageException(Language language, String key, Object... arguments) {
        super(language.messages("cli").get(key, arguments));
    }

    /** Translates an error of picocli, whose own messages exist only in English. */
    static UsageException of(ParameterException e, Language language) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        if (e instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return badValue(language, option, "");
        }
        if (e instanceof OverwrittenOptionException twice && twice.getOverwritten() instanceof OptionSpec option) {
            return new UsageException(language, "twice", option.longestName());
        }
        if (e instanceof UnmatchedArgumentException unknown
                && !unknown.getUnmatched().isEmpty()) {
            return unknown(language, unknown, command);
        }
        if (e.getArgSpec() instanceof OptionSpec option && option.arity().max() > 0) {
            return badValue(language, option, requireNonNullElse(e.getValue(), ""));
        }
        if (e.getArgSpec() == null && e.getValue() != null) {
            // The help command was asked about a command that does not exist.
            return unknown(
                    language, new UnmatchedArgumentException(e.getCommandLine(), List.of(e.getValue())), command);
        }
        return new UsageException(language, "flag_with_value");
    }

    private static UsageException unknown(Language language, UnmatchedArgumentException e, CommandSpec command) {
        StringJoiner allowed = new StringJoiner(" ");
        command.options().forEach(option -> allowed.add(option.longestName()));
        command.subcommands().keySet().forEach(allowed::add);
        String similar = String.join(" / ", e.getSuggestions());
        return new UsageException(
                language,
                similar.isEmpty() ? "unknown" : "unknown.similar",
                e.getUnmatched().get(0),
                allowed,
                similar);
    }

    private static UsageException badValue(Language language, OptionSpec option, String value) {
        String allowed = language.messages("cli").get("allowed." + option.longestName());
        return new UsageException(
                language, value.isEmpty() ? "no_value" : "bad_value", option.longestName(), allowed, value);
    }
}
