package tictactoe.storage.state;

import java.io.File;

/** Something in the state folder could not be used. The game goes on without it. */
public final class Trouble extends Exception {
    public enum Kind {
        DAMAGED,
        NEWER,
        UNREADABLE,
        UNWRITABLE,
        /** Another game holds the lock, and does not let go. */
        BUSY,
        /** The account has no home, or the locale cannot spell its name. */
        NO_FOLDER
    }

    private final Kind kind;
    private final File place;

    Trouble(Kind kind, File place) {
        super(kind + " " + place);
        this.kind = kind;
        this.place = place;
    }

    public Kind kind() {
        return kind;
    }

    public File place() {
        return place;
    }
}
