package tictactoe.lib.players;

import tictactoe.core.text.CommandException;
import tictactoe.core.text.Language;

/** Why a player made no move. */
public final class PlayerException extends CommandException {
    /** What went wrong. */
    public enum Kind {
        EMPTY_COMMAND,
        OPEN_QUOTE,
        NOT_STARTED,
        NOT_READY,
        NO_OK,
        ENDED,
        TOO_SLOW,
        FLOODED,
        FLOODED_ERRORS,
        REFUSED,
        NO_MOVE,
        NO_SWAP2,
        OFF_BOARD,
        TAKEN
    }

    private final Kind kind;

    private final String stderrTail;

    /** Both texts may be empty. The detail fills the gap in the message of its kind. */
    public PlayerException(Kind kind, String detail, String stderrTail) {
        super(Language.key("programs.failure", kind), detail);
        this.kind = kind;

        this.stderrTail = stderrTail;
    }

    public Kind kind() {
        return kind;
    }

    /** One line that is safe to print: the cause, and the end of the program's standard error. */
    @Override
    public String describe(Language language) {
        String cause = super.describe(language);
        return stderrTail.isEmpty() ? cause : language.text("programs.failure.last_words", cause, stderrTail);
    }
}
