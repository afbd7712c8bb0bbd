package tictactoe.core.terminal;

/** Ctrl-C or another signal has ended the game. It unwinds the loop's thread, which tidies up on its way out. */
public final class SignalException extends RuntimeException {
    static final int INTERRUPT = 2;
    private static final int STATUS_BASE = 128;

    private final int signal;

    SignalException(int signal) {
        this.signal = signal;
    }

    public int exitStatus() {
        return STATUS_BASE + signal;
    }
}
