package tictactoe.features.friend;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import tictactoe.core.Launch;
import tictactoe.core.PlayCommand;
import tictactoe.core.UsageException;
import tictactoe.core.game.Seats;
import tictactoe.core.text.CommandException;
import tictactoe.rules.Mark;

/** The subcommand {@code host}: the game's own start, with two people, and hosting from the first moment. */
@Command(name = "host")
final class HostCommand implements Callable<Integer> {
    enum Opener {
        YOU,
        FRIEND
    }

    /** The game's options that are about the computer, or that this command has in a form of its own. */
    private static final List<String> NOT_SHARED =
            List.of("--first", "--players", "--level", "--opponent", "--move-time");

    @Option(names = "--first", paramLabel = "WHO", order = 30)
    @Nullable
    Opener first;

    private final PlayCommand game;
    private final Launch launch;
    private final PlayCommand.Prelude host;

    private HostCommand(PlayCommand game, Launch launch, PlayCommand.Prelude host) {
        this.game = game;
        this.launch = launch;
        this.host = host;
    }

    /** A shared option sets the same field as the game's does, so the features need not know who was asked. */
    static void addTo(CommandLine line, Launch launch, PlayCommand.Prelude host) {
        CommandLine command = new CommandLine(new HostCommand(line.getCommand(), launch, host));
        for (OptionSpec option : line.getCommandSpec().options()) {
            if (option.scopeType() == CommandLine.ScopeType.LOCAL
                    && !option.usageHelp()
                    && !option.versionHelp()
                    && !NOT_SHARED.contains(option.longestName())) {
                command.getCommandSpec().addOption(option.toBuilder().build());
            }
        }
        line.addSubcommand(command);
    }

    @Override
    public Integer call() throws CommandException, InterruptedException {
        if (!launch.environment().views().opensTerminal()) {
            throw new UsageException("friend.no_terminal");
        }
        return game.play(Seats.of(2, first == Opener.FRIEND ? Mark.O : Mark.X), session -> {
            host.run(session);
            if (first != null && launch.isLoaded()) {
                session.say("saves.unused", "--first");
            }
        });
    }
}
