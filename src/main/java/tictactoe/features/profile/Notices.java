package tictactoe.features.profile;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Session;
import tictactoe.core.text.CommandException;

/** The game goes on whatever happens to the state folder. Only the first failure of a run is mentioned unasked. */
final class Notices {
    private static final String STATE = "saves.state.";

    private final Session session;
    private @Nullable CommandException latest;
    private boolean mentioned;

    Notices(Session session) {
        this.session = session;
    }

    /** False if the write failed. */
    boolean attempt(Command.Action write) {
        try {
            write.run();
            return true;
        } catch (CommandException e) {
            if (!mentioned) {
                // For a fault in the state folder, one line of 80 columns that does not interrupt the game.
                session.print(
                        e.key().startsWith(STATE)
                                ? session.text("saves.notice." + e.key().substring(STATE.length()))
                                : e.describe(session.language()));
            }
            mentioned = true;
            latest = e;
            return false;
        }
    }

    /** The latest failure since this was last asked. */
    Optional<CommandException> takeLatest() {
        Optional<CommandException> taken = Optional.ofNullable(latest);
        latest = null;
        return taken;
    }
}
