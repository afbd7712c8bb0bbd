package tictactoe.features.profile;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.core.Feature;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.features.saves.SavesFeature;
import tictactoe.features.settings.SettingsFeature;
import tictactoe.lib.storage.state.StateFolder;

/** {@code games}, {@code resume} and {@code record}. Only the host's terminal has a {@link Profile}; a pipe has none. */
public final class ProfileFeature implements Feature {
    private final SavesFeature saves;
    private final SettingsFeature settings;
    private final StateFolder folder;
    private final Supplier<LocalDate> today;
    private @Nullable Profile profile;

    public ProfileFeature(SavesFeature saves, SettingsFeature settings, StateFolder folder, Supplier<LocalDate> today) {
        this.saves = saves;
        this.settings = settings;
        this.folder = folder;
        this.today = today;
    }

    @Override
    public String name() {
        return "profile";
    }

    public Optional<Profile> of(Session session) {
        if (!session.view().isTerminal() || session.isGuest()) {
            return Optional.empty();
        }
        if (profile == null) {
            profile = new Profile(
                    session, settings, folder, today, () -> saves.commands().stopFollowing());
        }
        return Optional.of(profile);
    }

    public Supplier<LocalDate> today() {
        return today;
    }

    @Override
    public void install(Session session) {
        Optional<Profile> own = of(session);
        session.add(List.of(
                games(session).command(),
                Command.of("profile.command.resume", Effect.USES_FILES, () -> resume(session, own)),
                Command.of(
                        "profile.command.record",
                        Effect.USES_FILES,
                        () -> own.orElseThrow(() -> new CommandException("profile.pipe.record"))
                                .showRecord())));
        own.ifPresent(present -> {
            session.listen(present.games());
            session.listen(present);
            session.modes().wrapPlayMode(present.promotion()::wrap);
        });
    }

    /** The list that {@code games} shows, with another way back from it. */
    public void listGames(Session session, Command.Action back) throws CommandException {
        games(session).listOwn(back);
    }

    private GamesCommand games(Session session) {
        return new GamesCommand(session, saves.commands(), of(session).map(Profile::games));
    }

    /** With no profile, there is only the game that a puzzle has interrupted. */
    private static void resume(Session session, Optional<Profile> profile) throws CommandException {
        if (profile.isPresent()) {
            profile.get().games().resume();
        } else if (session.round().equals(session.table().round())) {
            throw new CommandException("profile.pipe.resume");
        } else {
            Autosave.returnToPlay(session);
        }
    }
}
