package tictactoe.features.settings;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import tictactoe.core.Environment;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;
import tictactoe.lib.storage.state.GameSetup;
import tictactoe.lib.storage.state.SettingsFile;
import tictactoe.lib.storage.state.StateFolder;

/** Gives the host's terminal its remembered settings. A pipe has none. */
public final class SettingsFeature implements Feature {
    private final SettingsFile file;
    private @Nullable CommandLine line;
    private @Nullable SettingsKeeper keeper;
    private boolean loaded;

    public SettingsFeature(StateFolder folder) {
        file = new SettingsFile(folder);
    }

    @Override
    public String name() {
        return "settings";
    }

    @Override
    public Optional<Language> language(Environment environment) {
        try {
            return environment.views().opensTerminal() ? file.read().language() : Optional.empty();
        } catch (CommandException mentionedOnTheFirstScreen) {
            return Optional.empty();
        }
    }

    @Override
    public void register(CommandLine commandLine, Launch launch) {
        line = commandLine;
    }

    @Override
    public Round configure(Round first, Launch launch) {
        loaded = launch.isLoaded();
        return first;
    }

    @Override
    public void install(Session session) {
        if (!session.view().isTerminal()) {
            return;
        }
        keeper = new SettingsKeeper(session, file);
        session.listen(keeper);
        // A file and a subcommand bring their own players.
        if (!loaded && !requireNonNull(line).getParseResult().hasSubcommand()) {
            keeper.name(session.table().round());
        }
    }

    /** Whether the run has this option, which then overrides whatever is remembered or would follow from it. */
    public boolean isGiven(String option) {
        return requireNonNull(line).getParseResult().asCommandLineList().stream()
                .anyMatch(command -> command.getParseResult().hasMatchedOption(option));
    }

    /** Why the file could not be read or written, when that was last tried. */
    public Optional<CommandException> failure() {
        return Optional.ofNullable(keeper).flatMap(SettingsKeeper::failure);
    }

    /** The kind of game in which a person last moved, in this run or an earlier one. Empty for a pipe. */
    public Optional<GameSetup> lastGame() {
        return Optional.ofNullable(keeper).flatMap(own -> own.settings().lastGame());
    }
}
