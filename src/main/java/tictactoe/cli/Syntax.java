package tictactoe.cli;

import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import tictactoe.console.Language;
import tictactoe.console.Messages;

/**
 * Which options there are. picocli's model is built in code, because reading annotations slows start-up, and values
 * stay text for {@link Options} to judge, so that every refusal exists in both languages.
 */
final class Syntax {
    private Syntax() {}

    /** Read ahead of the parser, so that only a game loads JLine. */
    static boolean mayStartAGame(String[] args) {
        for (int at = 0; at < args.length; at++) {
            boolean isFileName = at > 0 && List.of("--load", "--save").contains(args[at - 1]);
            if (!isFileName && List.of("solve", "engine", "--help", "--version").contains(args[at])) {
                return false;
            }
        }
        return true;
    }

    /** Read ahead of the parser, so that its refusals come in the language that was asked for. */
    static Language languageOf(String[] args) {
        for (int at = 0; at < args.length; at++) {
            String joined = at + 1 < args.length && args[at].equals("--lang") ? "--lang=" + args[at + 1] : args[at];
            for (Language language : Language.values()) {
                if (joined.equalsIgnoreCase("--lang=" + language.id())) {
                    return language;
                }
            }
        }
        return Language.ofLocale();
    }

    static Options parse(String[] args, Messages messages) throws UsageError {
        // Unless told not to, picocli loads converters for java.sql and java.time.
        System.setProperty("picocli.converters.excludes", "java\\..*");
        CommandSpec game = command("--size", "--win", "--level", "--seed", "--first", "--players", "--load", "--save");
        game.addOption(flag("--plain")).addOption(flag("--mouse"));
        game.addSubcommand("solve", command("--size", "--win", "--moves", "--time-limit"));
        game.addSubcommand("engine", command());
        try {
            ParseResult parsed = new CommandLine(game).setExpandAtFiles(false).parseArgs(args);
            Options options = new Options(parsed.hasSubcommand() ? subcommandOf(parsed, messages) : parsed, messages);
            options.oneOf("--lang", List.of("en", "zh"));
            return options;
        } catch (ParameterException e) {
            throw new UsageError(explain(e, messages));
        }
    }

    /** A game's option in front of a subcommand would be ignored, and {@code solve} would answer for another board. */
    private static ParseResult subcommandOf(ParseResult parsed, Messages messages) throws UsageError {
        for (OptionSpec option : parsed.matchedOptions()) {
            if (!option.longestName().equals("--lang")) {
                throw new UsageError(messages.get(
                        "usage.before_command",
                        option.longestName(),
                        parsed.subcommand().commandSpec().name()));
            }
        }
        new Options(parsed, messages).oneOf("--lang", List.of("en", "zh"));
        return parsed.subcommand();
    }

    private static CommandSpec command(String... optionsWithValues) {
        CommandSpec command = CommandSpec.create();
        for (String name : optionsWithValues) {
            command.addOption(OptionSpec.builder(name).type(String.class).build());
        }
        command.addOption(OptionSpec.builder("--lang").type(String.class).build());
        command.addOption(flag("--help", "-h"));
        command.addOption(flag("--version", "-V"));
        return command;
    }

    private static OptionSpec flag(String... names) {
        return OptionSpec.builder(names).arity("0").build();
    }

    private static String explain(ParameterException e, Messages messages) {
        if (e instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return messages.get(
                    "usage.no_value", option.longestName(), messages.get("allowed." + option.longestName()));
        }
        if (e instanceof OverwrittenOptionException twice && twice.getOverwritten() instanceof OptionSpec option) {
            return messages.get("usage.twice", option.longestName());
        }
        CommandSpec command = e.getCommandLine().getCommandSpec();
        StringJoiner allowed = new StringJoiner(" ");
        command.options().forEach(option -> allowed.add(option.longestName()));
        command.subcommands().keySet().forEach(allowed::add);
        if (e instanceof UnmatchedArgumentException unknown
                && !unknown.getUnmatched().isEmpty()) {
            return messages.get("usage.unknown", unknown.getUnmatched().get(0), allowed);
        }
        return messages.get("usage.flag_with_value");
    }
}
