package tictactoe.lib.format.sgf;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.core.text.TypedText;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.SourceSpan;

/** Walks through the names and values of an SGF text, and knows its place. */
final class SgfScanner {
    /** A bracket alone may be part of the text around a game. Some programs leave out the first semicolon. */
    private static final Pattern GAME = Pattern.compile("\\([\\p{Cc}\\p{Z}\\p{Cf}]*+(?:;|(?:GM|FF|SZ|CA)\\[)");

    private final String text;
    private final Matcher game;
    private final ValueEnd valueEnd;
    private int at;
    private int line;
    private int lineStart;
    private boolean skippedText;

    SgfScanner(String text, int firstLine) {
        this.text = text;
        this.line = firstLine;
        this.game = GAME.matcher(text);
        this.valueEnd = new ValueEnd(text);
    }

    /** False if no game follows. */
    boolean skipToGame() {
        skipSpace();
        boolean found = game.find(at);
        int start = found ? game.start() : text.length();
        skippedText |= start > at;
        advanceTo(start);
        return found;
    }

    boolean skippedText() {
        return skippedText;
    }

    boolean atName() throws InvalidFileException {
        return isNamePart(peek());
    }

    /** Before FF[4] a name could hold small letters, which do not count: {@code AddBlack} is {@code AB}. */
    SourceSpan name() throws InvalidFileException {
        int start = at;
        boolean allCapitals = true;
        for (; at < text.length() && isNamePart(text.charAt(at)); at++) {
            allCapitals &= text.charAt(at) < 'a';
        }
        String written = text.substring(start, at);
        String capitals = allCapitals ? written : written.replaceAll("[a-z]", "");
        SourceSpan name = new SourceSpan(
                capitals.isEmpty() ? written.toUpperCase(Locale.ROOT) : capitals, line, start - lineStart + 1);
        if (peek() != '[') {
            throw unexpected();
        }
        return name;
    }

    /**
     * What stands between the brackets, with its escapes. If no bracket looks like the end of a long value, the
     * grammar's own is taken, so that the fault is found in its place.
     */
    String value(boolean isShort) throws InvalidFileException {
        int end = valueEnd.from(at + 1, isShort);
        end = end < 0 ? valueEnd.from(at + 1, true) : end;
        if (end < 0) {
            throw here("").refuse(valueEnd.isHidden(at) ? Problem.VALUE_RUNS_ON : Problem.CUT_OFF);
        }
        String value = text.substring(at + 1, end);
        if (ValueEnd.runsOn(value)) {
            throw here("").refuse(Problem.VALUE_RUNS_ON);
        }
        advanceTo(end + 1);
        return value;
    }

    /** The next character that is no space. */
    char peek() throws InvalidFileException {
        skipSpace();
        if (at == text.length()) {
            throw here("").refuse(Problem.CUT_OFF);
        }
        return text.charAt(at);
    }

    private void skipSpace() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            advance();
        }
    }

    private void advanceTo(int place) {
        while (at < place) {
            advance();
        }
    }

    char advance() {
        char character = text.charAt(at++);
        if (character == '\n' || (character == '\r' && !text.startsWith("\n", at))) {
            line++;
            lineStart = at;
        }
        return character;
    }

    SourceSpan here(String subject) {
        return new SourceSpan(subject, line, at - lineStart + 1);
    }

    InvalidFileException unexpected() {
        return here(Character.toString(text.codePointAt(at))).refuse(Problem.UNEXPECTED);
    }

    private static boolean isSpace(char character) {
        return character <= ' '
                || (character > '~' && (TypedText.isSpace(character) || TypedText.isInvisible(character)));
    }

    private static boolean isNamePart(char character) {
        return character <= 'z' && Character.isLetterOrDigit(character);
    }
}
