package tictactoe.format.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.InvalidFileException.Problem;
import tictactoe.format.transcript.SourceSpan;
import tictactoe.format.transcript.Transcript;

/** The FF[4] grammar, without recursion. It hands out a game's brackets and wanted values one at a time. */
final class SgfParser {
    private static final int MAX_DEPTH = 10_000;

    private final SgfScanner scanner;
    private final boolean limited;
    private @Nullable SourceSpan property;
    private char previous;
    private int depth;
    private boolean skippedValue;

    SgfParser(SgfSection section) throws InvalidFileException {
        this.scanner = new SgfScanner(section.text(), section.firstLine());
        this.limited = !section.isOurs();
    }

    /** False if no game follows. */
    boolean nextGame() {
        previous = ' ';
        return scanner.skipToGame();
    }

    /** Whether the game's last bracket is still to come. */
    boolean inGame() {
        return depth > 0;
    }

    boolean skippedSomething() {
        return skippedValue || scanner.skippedText();
    }

    void skipGame() throws InvalidFileException {
        do {
            next(name -> false);
        } while (inGame());
    }

    /** Skips and counts the games that are left. A faulty one is the last that can be found. */
    int countGames() {
        int games = 0;
        try {
            while (nextGame()) {
                games++;
                skipGame();
            }
            return games;
        } catch (InvalidFileException fault) {
            return games;
        }
    }

    /** The main line takes the first branch each time, so it is all that comes before the first closing bracket. */
    List<SgfValue> mainLine(Predicate<String> wanted) throws InvalidFileException {
        List<SgfValue> values = new ArrayList<>();
        for (SgfValue value = next(wanted); !value.equals(SgfValue.CLOSE); value = next(wanted)) {
            values.add(value);
            if (limited && values.size() - depth > Transcript.MAX_STEPS) {
                throw scanner.here(String.valueOf(Transcript.MAX_STEPS)).refuse(Problem.TOO_MANY_VALUES);
            }
        }
        return values;
    }

    /** The next bracket, or value of a property with a wanted name. */
    SgfValue next(Predicate<String> wanted) throws InvalidFileException {
        while (true) {
            char symbol = scanner.peek();
            if (symbol == '[' && property != null) {
                if (wanted.test(property.text())) {
                    return new SgfValue(property.text(), scanner.value(), property.line(), property.column());
                }
                skippedValue = true;
                scanner.skipValue();
            } else if (scanner.atName() && previous != ')') {
                property = scanner.name();
                previous = ';';
            } else {
                punctuation(symbol);
                if (symbol != ';') {
                    return symbol == '(' ? SgfValue.OPEN : SgfValue.CLOSE;
                }
            }
        }
    }

    private void punctuation(char symbol) throws InvalidFileException {
        if (symbol == '(' && previous != '(') {
            if (++depth > MAX_DEPTH && limited) {
                throw scanner.here(String.valueOf(MAX_DEPTH)).refuse(Problem.TOO_DEEP);
            }
        } else if (symbol == ')') {
            depth--;
        } else if (symbol != ';' || previous == ')') {
            throw scanner.unexpected();
        }
        scanner.advance();
        previous = symbol;
        property = null;
    }
}
