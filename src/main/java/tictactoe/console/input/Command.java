package tictactoe.console.input;

/** What the prompt understands besides a move. Its words are in the {@code words} bundles. */
public enum Command {
    HINT(Argument.NONE),
    UNDO(Argument.RARE),
    REDO(Argument.NONE),
    NEW(Argument.NONE),
    RESIGN(Argument.NONE),
    REVIEW(Argument.NONE),
    RETRY(Argument.RARE),
    ANALYSE(Argument.NONE),
    THREATS(Argument.NONE),
    PUZZLE(Argument.RARE),
    LEVEL(Argument.USUAL),
    SIZE(Argument.USUAL),
    PLAYERS(Argument.USUAL),
    RULE(Argument.USUAL),
    NOTATION(Argument.USUAL),
    BOARD(Argument.NONE),
    ROW(Argument.USUAL),
    MOVES(Argument.NONE),
    REPLAY(Argument.NONE),
    SAVE(Argument.USUAL),
    LOAD(Argument.USUAL),
    RESUME(Argument.NONE),
    RECORD(Argument.NONE),
    HELP(Argument.RARE),
    QUIT(Argument.NONE);

    private enum Argument {
        NONE,
        RARE,
        USUAL
    }

    private final Argument argument;

    Command(Argument argument) {
        this.argument = argument;
    }

    boolean takesArgument() {
        return argument != Argument.NONE;
    }

    /** Whether Tab should put a space after the word. */
    public boolean usuallyGoesOn() {
        return argument == Argument.USUAL;
    }

    boolean endsTheGame() {
        return this == QUIT || this == RESIGN || this == NEW;
    }
}
