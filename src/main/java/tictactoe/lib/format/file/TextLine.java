package tictactoe.lib.format.file;

import tictactoe.core.text.TypedText;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.SourceSpan;

/**
 * A line of a {@link PlainText}, without the spaces around it.
 *
 * @param text to read moves from
 * @param words to show and to keep; they may rest on a guessed encoding
 * @param indent how many characters were left off before it
 */
record TextLine(String text, String words, int number, int indent) {
    static TextLine of(String text, String words, int number) {
        String stripped = TypedText.strip(text.trim());
        return new TextLine(
                stripped,
                text.equals(words) ? stripped : TypedText.strip(words.trim()),
                number,
                stripped.isEmpty() ? 0 : text.indexOf(stripped.charAt(0)));
    }

    /** A piece of this line. */
    TextLine part(String piece) {
        return new TextLine(piece, piece, number, indent);
    }

    SourceSpan span() {
        return new SourceSpan(words, number, 1);
    }

    boolean isGuessed() {
        return !text.equals(words);
    }

    /** If the line has characters that could not be read, those are the likely cause. */
    InvalidFileException refuse(Problem problem) {
        return span().refuse(isGuessed() ? Problem.ENCODING_UNSURE : problem);
    }
}
