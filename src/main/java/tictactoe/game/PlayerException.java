package tictactoe.game;

import tictactoe.text.Language;
import tictactoe.text.Messages;

/** Why a player made no move. */
public final class PlayerException extends Exception {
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
    private final String detail;
    private final String stderrTail;

    /** Both texts may be empty. The detail fills the gap in the message of its kind. */
    public PlayerException(Kind kind, String detail, String stderrTail) {
        super(kind + " " + detail);
        this.kind = kind;
        this.detail = detail;
        this.stderrTail = stderrTail;
    }

    public Kind kind() {
        return kind;
    }

    /** One line that is safe to print: the cause, and the end of the program's standard error. */
    public String describe(Language language) {
        Messages messages = language.messages("program");
        String cause = messages.about("program", kind, detail);
        return stderrTail.isEmpty() ? cause : messages.get("program.last_words", cause, stderrTail);
    }
}
