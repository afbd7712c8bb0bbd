package tictactoe.notation.sgf;

/** The one way in which a file is refused: the problem, its place, and the text or number that it is about. */
public final class SgfException extends Exception {
    public enum Problem {
        NOT_SGF,
        CUT_OFF,
        UNEXPECTED,
        TOO_DEEP,
        TOO_MANY_VALUES,
        OTHER_GAME,
        NEWER_VERSION,
        BAD_SIZE,
        BAD_VALUE,
        OFF_BOARD,
        TAKEN,
        OUT_OF_TURN,
        AFTER_END,
        SETUP_COUNT,
        SETUP_LINE
    }

    private final Problem problem;
    private final int line;
    private final int column;
    private final String subject;

    SgfException(Problem problem, int line, int column, String subject) {
        super(problem + " at " + line + ":" + column + ": " + subject);
        this.problem = problem;
        this.line = line;
        this.column = column;
        this.subject = subject;
    }

    public Problem problem() {
        return problem;
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }

    /** May be text from the file. */
    public String subject() {
        return subject;
    }
}
