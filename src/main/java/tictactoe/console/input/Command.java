package tictactoe.console.input;

/** What the prompt understands besides a move. Its words are in the {@code words} bundles. */
public enum Command {
    HELP(false),
    QUIT(false),
    NEW(false),
    UNDO(false),
    REDO(false),
    RESIGN(false),
    HINT(false),
    LEVEL(true),
    REVIEW(false),
    REPLAY(false),
    SAVE(true),
    LOAD(true),
    ANALYSE(false),
    THREATS(false),
    RETRY(true),
    PUZZLE(true),
    RESUME(false),
    RECORD(false);

    private final boolean takesArgument;

    Command(boolean takesArgument) {
        this.takesArgument = takesArgument;
    }

    public boolean takesArgument() {
        return takesArgument;
    }
}
