package tictactoe.match;

import tictactoe.gomocup.ProgramFailure;

/** A match cannot begin, because a program cannot be launched. */
public final class NoStart extends Exception {
    private final String command;
    private final ProgramFailure failure;

    NoStart(String command, ProgramFailure failure) {
        super(failure);
        this.command = command;
        this.failure = failure;
    }

    public String command() {
        return command;
    }

    public ProgramFailure failure() {
        return failure;
    }
}
