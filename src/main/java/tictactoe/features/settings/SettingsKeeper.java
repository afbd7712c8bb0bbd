package tictactoe.features.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;
import tictactoe.lib.storage.state.GameSetup;
import tictactoe.lib.storage.state.Settings;
import tictactoe.lib.storage.state.SettingsFile;

/** Stores what its own player chooses. Whatever happens to the file costs one notice, and the choices hold for the run. */
final class SettingsKeeper implements Listener {
    private final Session session;
    private final SettingsFile file;
    private Settings settings = Settings.NONE;
    private Optional<CommandException> failure = Optional.empty();

    SettingsKeeper(Session session, SettingsFile file) {
        this.session = session;
        this.file = file;
        try {
            settings = file.read();
        } catch (CommandException e) {
            failure = Optional.of(e);
        }
    }

    Settings settings() {
        return settings;
    }

    Optional<CommandException> failure() {
        return failure;
    }

    @Override
    public void joined() {
        mentionFailure();
    }

    @Override
    public void languageChosen() {
        store(old -> old.withLanguage(session.language()));
        mentionFailure();
    }

    @Override
    public void namesChosen(List<String> names) {
        store(old -> old.withNames(names));
        mentionFailure();
    }

    /** A failure is left to the autosave, which writes to the same folder at the same moment. */
    @Override
    public void roundChanged(Round round) {
        GameSetup played = GameSetup.of(round);
        boolean onlyLookedAt = round.game().isOver() && round.result().isEmpty();
        if (round.isBegun()
                && !onlyLookedAt
                && played.people() > 0
                && !settings.lastGame().equals(Optional.of(played))) {
            store(old -> old.withLastGame(played));
        }
    }

    /** Two people who sit down at this keyboard get the names. A stored game keeps its own, and so does a guest. */
    @Override
    public void roundStarting(Round next) {
        if (session.table().round().seats().people() < 2
                && next.tree().isEmpty()
                && session.table().sessions().size() == 1) {
            name(next);
        }
    }

    /** Does nothing unless the round is for two people who have no names. */
    void name(Round round) {
        List<String> names = settings.names();
        Seats seats = round.seats();
        if (!names.isEmpty() && seats.equals(Seats.of(2, seats.firstPlayer()))) {
            round.setSeats(seats.named(names.get(0), names.get(1)));
        }
    }

    private void store(UnaryOperator<Settings> change) {
        settings = change.apply(settings);
        try {
            file.update(change);
            failure = Optional.empty();
        } catch (CommandException e) {
            failure = Optional.of(e);
        }
    }

    /** One line of 80 columns, which leaves the file's path to {@code record}. */
    private void mentionFailure() {
        if (failure.isPresent() && session.isFirstTime("settings.notice")) {
            String key = failure.get().key().replace("saves.state.", "settings.notice.");
            session.say(session.language().has(key) ? key : "settings.notice.other");
        }
    }
}
