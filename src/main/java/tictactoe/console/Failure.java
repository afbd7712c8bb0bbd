package tictactoe.console;

/** A file could not be used. The message is for the player, in their language. */
public final class Failure extends Exception {
    Failure(String message) {
        super(message);
    }
}
