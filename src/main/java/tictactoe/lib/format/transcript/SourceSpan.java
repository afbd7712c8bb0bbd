package tictactoe.lib.format.transcript;

/** A piece of a file, or a number about it, with its place. The line is 0 if it has no one place. */
public record SourceSpan(String text, int line, int column) {
    private static final int SHOWN_LENGTH = 32;

    public static SourceSpan unplaced(Object text) {
        return new SourceSpan(text.toString(), 0, 0);
    }

    /** The text, cut short enough for a message. */
    public String shown() {
        return text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "..." : text;
    }

    public InvalidFileException refuse(InvalidFileException.Problem problem) {
        return new InvalidFileException(problem, this);
    }
}
