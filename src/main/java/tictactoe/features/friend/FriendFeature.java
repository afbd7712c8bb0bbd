package tictactoe.features.friend;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.features.clock.ClockFeature;
import tictactoe.lib.storage.state.StateFolder;

/** {@code host}, as a command and a subcommand. Nothing of the server is loaded before it. */
public final class FriendFeature implements Feature {
    private final ClockFeature clock;
    private final StateFolder folder;
    private final ListenOptions options = new ListenOptions();
    private @Nullable Launch launch;

    public FriendFeature(ClockFeature clock, StateFolder folder) {
        this.clock = clock;
        this.folder = folder;
    }

    @Override
    public String name() {
        return "friend";
    }

    @Override
    public void register(CommandLine line, Launch started) {
        launch = started;
        line.addMixin(name(), options);
    }

    @Override
    public void addSubcommands(CommandLine line, Launch started) {
        HostCommand.addTo(line, started, this::host);
    }

    @Override
    public void install(Session session) {
        session.add(List.of(Command.of("friend.command.host", Effect.SEATS, () -> host(session))
                .neverSuggested()));
    }

    private void host(Session session) throws CommandException {
        if (!session.view().isTerminal()) {
            throw new CommandException("friend.no_terminal");
        }
        new Hosting(session, requireNonNull(launch), clock, options, folder).start();
    }
}
