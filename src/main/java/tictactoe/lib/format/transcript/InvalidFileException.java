package tictactoe.lib.format.transcript;

/** A file holds no game that can be read: the problem, and the piece of the file that has it. */
public final class InvalidFileException extends Exception {
    public enum Problem {
        UNKNOWN_FORMAT,
        TOO_LARGE,
        NO_SUCH_GAME,
        CUT_OFF,
        UNEXPECTED,
        VALUE_RUNS_ON,
        BAD_ROW,
        MOVES_OR_NOTE,
        ONE_GAME_OR_TWO,
        ROW_OR_COLUMN_FIRST,
        CELL_OR_COLUMNS,
        COLUMN_ZERO,
        ROW_OR_RULE,
        WHOSE_TURN,
        ENCODING_UNSURE,
        NO_MOVES_IN_ASCII,
        TWIST_NEEDS_MOVES,
        TWIST_NO_ORDER,
        TOO_DEEP,
        TOO_MANY_VALUES,
        OTHER_GAME,
        NEWER_VERSION,
        BAD_SIZE,
        BAD_VALUE,
        RULE_UNFIT,
        TWIST_UNFIT,
        UNKNOWN_TWIST,
        CARO,
        OUT_OF_TURN,
        TWO_WINNERS
    }

    private final Enum<?> problem;
    private final SourceSpan span;

    InvalidFileException(Enum<?> problem, SourceSpan span) {
        super(problem + ": " + span);
        this.problem = problem;
        this.span = span;
    }

    public static InvalidFileException tooLarge() {
        return SourceSpan.unplaced(Transcript.MAX_BYTES >> 20).refuse(Problem.TOO_LARGE);
    }

    public static void requireGameAmong(int game, int games) throws InvalidFileException {
        if (game < 1 || game > games) {
            throw SourceSpan.unplaced(games).refuse(Problem.NO_SUCH_GAME);
        }
    }

    /** A {@link Problem}, or for a move that the rules refuse, its {@link tictactoe.rules.Illegal}. */
    public Enum<?> problem() {
        return problem;
    }

    public SourceSpan span() {
        return span;
    }
}
