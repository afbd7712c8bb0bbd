package tictactoe.format.replay;

/** The one way in which a file is refused: the problem, and the piece of the file that it is about. */
public final class BadFile extends Exception {
    public enum Problem {
        UNKNOWN_FORMAT,
        TOO_LARGE,
        NO_SUCH_GAME,
        CUT_OFF,
        UNEXPECTED,
        TOO_DEEP,
        TOO_MANY_VALUES,
        OTHER_GAME,
        NEWER_VERSION,
        BAD_SIZE,
        BAD_VALUE,
        RULE_UNFIT,
        OFF_BOARD,
        TAKEN,
        OUT_OF_TURN,
        AFTER_END,
        TWO_WINNERS
    }

    private final Problem problem;
    private final Quote quote;

    BadFile(Problem problem, Quote quote) {
        super(problem + ": " + quote);
        this.problem = problem;
        this.quote = quote;
    }

    public Problem problem() {
        return problem;
    }

    public Quote quote() {
        return quote;
    }
}
