package tictactoe.features.match;

import tictactoe.lib.players.PlayerException;

/** A match cannot go on: a program cannot be launched, or ends before it has answered {@code START}. */
public final class LaunchException extends Exception {
    private final Side side;
    private final PlayerException failure;

    public LaunchException(Side side, PlayerException failure) {
        super(failure);
        this.side = side;
        this.failure = failure;
    }

    public Side side() {
        return side;
    }

    PlayerException failure() {
        return failure;
    }
}
