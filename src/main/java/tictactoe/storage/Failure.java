package tictactoe.storage;

import static java.util.Objects.requireNonNull;

/** A file could not be used. The message is for the player, in their language. */
public final class Failure extends Exception {
    public Failure(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
