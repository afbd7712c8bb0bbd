package tictactoe.console.terminal;

/** Ctrl-C or another signal has ended the game. It unwinds the game's thread, which tidies up on its way out. */
public final class Signalled extends RuntimeException {
    private static final int STATUS_BASE = 128;

    private final int signal;

    Signalled(int signal) {
        this.signal = signal;
    }

    public int exitStatus() {
        return STATUS_BASE + signal;
    }
}
