package tictactoe.app.profile;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Session;
import tictactoe.storage.StorageException;

/** The game goes on whatever happens to the state folder. Only the first failure of a run is mentioned unasked. */
public final class Notices {
    interface Write {
        void run() throws StorageException;
    }

    private final Session session;
    private @Nullable StorageException latest;
    private boolean mentioned;

    public Notices(Session session) {
        this.session = session;
    }

    /** False if the write failed. */
    boolean attempt(Write write) {
        try {
            write.run();
            return true;
        } catch (StorageException e) {
            if (!mentioned) {
                session.say(e.notice(session.language()));
            }
            mentioned = true;
            latest = e;
            return false;
        }
    }

    /** The latest failure since this was last asked. */
    Optional<StorageException> takeLatest() {
        Optional<StorageException> taken = Optional.ofNullable(latest);
        latest = null;
        return taken;
    }
}
