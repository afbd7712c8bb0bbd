package tictactoe.cli;

/** The command line is wrong. The message is for the player, in their language. */
final class UsageError extends Exception {
    UsageError(String message) {
        super(message);
    }
}
