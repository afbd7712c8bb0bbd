package tictactoe.gomocup;

import tictactoe.text.Language;
import tictactoe.text.Messages;

/** Why another program made no move. */
public final class ProgramFailure extends Exception {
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
        OFF_BOARD,
        TAKEN
    }

    private final Kind kind;
    private final String detail;
    private final String lastWords;

    ProgramFailure(Kind kind, String detail, String lastWords) {
        super(kind + " " + detail);
        this.kind = kind;
        this.detail = detail;
        this.lastWords = lastWords;
    }

    public Kind kind() {
        return kind;
    }

    /** One harmless line: the cause, and its last words on standard error. */
    public String describe(Language language) {
        Messages messages = language.messages("program");
        String cause = messages.about("program", kind, detail, Tap.MOST_MEGABYTES);
        return lastWords.isEmpty() ? cause : messages.get("program.last_words", cause, lastWords);
    }
}
