package tictactoe.notation.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tictactoe.notation.TypedText;
import tictactoe.notation.sgf.SgfException.Problem;

/**
 * The FF[4] grammar, in one pass and without recursion. It checks all of the first game, but keeps only the wanted
 * properties of its main line.
 */
final class SgfParser {
    /**
     * @param skippedSomething whether the file holds anything besides these values
     * @param moreGames whether another game follows
     */
    record MainLine(List<SgfValue> values, boolean skippedSomething, boolean moreGames) {}

    private static final int MAX_DEPTH = 10_000;
    private static final int MAX_VALUES = 50_000;

    private final String text;
    private final ValueEnd valueEnd;
    private final Set<String> wanted;
    private final List<SgfValue> values = new ArrayList<>();
    private int at;
    private int line = 1;
    private int lineStart;

    private boolean onMainLine = true;
    private boolean skippedSomething;

    SgfParser(String text, Set<String> wanted) {
        this.text = text.replace("\0", "");
        this.valueEnd = new ValueEnd(this.text, text.contains("\0"));
        this.wanted = wanted;
    }

    MainLine parse() throws SgfException {
        if (!skipToGame()) {
            throw new SgfException(Problem.NOT_SGF, 1, 1, "");
        }
        gameTree();
        boolean moreGames = skipToGame();
        return new MainLine(values, skippedSomething || moreGames, moreGames);
    }

    /** A game starts with a bracket and a semicolon; a bracket alone may be part of the text around it. */
    private boolean skipToGame() {
        for (skipSpace(); at < text.length(); skipSpace()) {
            int next = at + 1;
            while (next < text.length() && isSpace(text.charAt(next))) {
                next++;
            }
            if (text.charAt(at) == '(' && text.startsWith(";", next)) {
                return true;
            }
            skippedSomething = true;
            advance();
        }
        return false;
    }

    private void gameTree() throws SgfException {
        int depth = 0;
        char previous = ' ';
        do {
            char symbol = peek();
            if (symbol == '(' && previous != '(') {
                if (++depth > MAX_DEPTH) {
                    throw refuse(Problem.TOO_DEEP, String.valueOf(MAX_DEPTH));
                }
                skippedSomething |= !onMainLine;
                advance();
            } else if (symbol == ')') {
                // The main line takes the first branch each time, so the first bracket to close ends it.
                onMainLine = false;
                depth--;
                advance();
            } else if (symbol == ';' && previous != ')') {
                advance();
                node();
            } else {
                throw unexpected();
            }
            previous = symbol;
        } while (depth > 0);
    }

    private void node() throws SgfException {
        while (isLetter(peek())) {
            int nameLine = line;
            int nameColumn = column();
            String name = name();
            boolean keep = onMainLine && wanted.contains(name);
            skippedSomething |= !keep;
            do {
                if (keep) {
                    values.add(new SgfValue(name, TypedText.strip(value()), nameLine, nameColumn));
                } else {
                    skipValue();
                }
                if (values.size() > MAX_VALUES) {
                    throw refuse(Problem.TOO_MANY_VALUES, String.valueOf(MAX_VALUES));
                }
            } while (peek() == '[');
        }
    }

    /** Before FF[4] a name could hold small letters, which do not count: {@code AddBlack} is {@code AB}. */
    private String name() throws SgfException {
        StringBuilder capitals = new StringBuilder();
        int start = at;
        while (at < text.length() && (isLetter(text.charAt(at)) || Character.isDigit(text.charAt(at)))) {
            char character = advance();
            if (!Character.isLowerCase(character)) {
                capitals.append(character);
            }
        }
        String name = capitals.isEmpty() ? text.substring(start, at).toUpperCase(Locale.ROOT) : capitals.toString();
        if (peek() != '[') {
            throw unexpected();
        }
        return name;
    }

    private String value() throws SgfException {
        int startLine = line;
        int startColumn = column();
        StringBuilder value = new StringBuilder();
        advance();
        while (at < text.length()) {
            char character = advance();
            if (character == ']') {
                return value.toString();
            }
            boolean escaped = character == '\\' && at < text.length();
            char literal = escaped ? advance() : character;
            if (literal != '\n' && literal != '\r') {
                value.append(literal);
            }
        }
        throw new SgfException(Problem.CUT_OFF, startLine, startColumn, "");
    }

    /** If no bracket looks like the end, the grammar's own is taken, so that the fault is found in its place. */
    private void skipValue() throws SgfException {
        int end = valueEnd.from(at + 1);
        if (end < 0) {
            value();
        }
        while (at <= end) {
            advance();
        }
    }

    /** The next character that is no space. */
    private char peek() throws SgfException {
        skipSpace();
        if (at == text.length()) {
            throw refuse(Problem.CUT_OFF, "");
        }
        return text.charAt(at);
    }

    private void skipSpace() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            advance();
        }
    }

    private char advance() {
        char character = text.charAt(at++);
        if (character == '\n' || (character == '\r' && !text.startsWith("\n", at))) {
            line++;
            lineStart = at;
        }
        return character;
    }

    private int column() {
        return at - lineStart + 1;
    }

    private SgfException unexpected() {
        return refuse(Problem.UNEXPECTED, Character.toString(text.codePointAt(at)));
    }

    private SgfException refuse(Problem problem, String subject) {
        return new SgfException(problem, line, column(), subject);
    }

    private static boolean isSpace(char character) {
        return character <= ' ' || TypedText.isSpace(character) || TypedText.isInvisible(character);
    }

    private static boolean isLetter(char character) {
        return (character >= 'A' && character <= 'Z') || (character >= 'a' && character <= 'z');
    }
}
