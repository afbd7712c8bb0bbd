package tictactoe.format.sgf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tictactoe.format.TypedText;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.InvalidFileException.Problem;
import tictactoe.format.transcript.SourceSpan;
import tictactoe.format.transcript.Transcript;

/** The FF[4] grammar, without recursion. It hands out a game's brackets and wanted values one at a time. */
final class SgfParser {
    private static final int MAX_DEPTH = 10_000;

    private static final int MAX_SKIPPED_NAMES = 20;
    private static final Set<String> FREE_TEXT = Set.of(SgfSteps.COMMENT, "PB", "PW");

    private final SgfScanner scanner;
    private final Deque<SgfValue> comments = new ArrayDeque<>();
    private final Set<String> skippedNames = new LinkedHashSet<>();
    private final boolean limited;
    private @Nullable SourceSpan property;
    private char previous;
    private int depth;

    SgfParser(String text, SgfSection section) {
        this.scanner = new SgfScanner(text, section.firstLine());
        this.limited = !section.isOurs();
    }

    static boolean isKnown(String name) {
        return SgfSteps.NAMES.contains(name) || SgfGameInfo.NAMES.contains(name);
    }

    /** False if no game follows. */
    boolean nextGame() {
        previous = ' ';
        skippedNames.clear();
        return scanner.skipToGame();
    }

    /** Whether the game's last bracket is still to come. */
    boolean inGame() {
        return depth > 0;
    }

    /** The first few properties of this game that were not wanted. */
    Set<String> skippedNames() {
        return skippedNames;
    }

    /** Whether there was text outside the games. */
    boolean skippedText() {
        return scanner.skippedText();
    }

    /** Skips a game that is next, or the rest of one that is begun. */
    void skipGame() throws InvalidFileException {
        comments.clear();
        do {
            next(name -> false);
        } while (inGame());
    }

    /** The main line takes the first branch each time, so it is all that comes before the first closing bracket. */
    List<SgfValue> mainLine() throws InvalidFileException {
        Predicate<String> wanted = SgfParser::isKnown;
        List<SgfValue> values = new ArrayList<>();
        for (SgfValue value = next(wanted); !value.equals(SgfValue.CLOSE); value = next(wanted)) {
            values.add(value);
            if (limited && values.size() - depth > Transcript.MAX_STEPS) {
                throw scanner.here(String.valueOf(Transcript.MAX_STEPS)).refuse(Problem.TOO_MANY_VALUES);
            }
        }
        return values;
    }

    /** The next bracket, or value of a property with a wanted name. A comment comes after the move of its node. */
    SgfValue next(Predicate<String> wanted) throws InvalidFileException {
        while (true) {
            char symbol = scanner.peek();
            if (symbol == '[' && property != null) {
                SgfValue value = value(property, wanted);
                if (value != null && value.name().equals(SgfSteps.COMMENT)) {
                    comments.add(value);
                } else if (value != null) {
                    return value;
                }
            } else if (scanner.atName() && previous != ')') {
                property = scanner.name();
                previous = ';';
            } else if (!comments.isEmpty()) {
                return comments.remove();
            } else {
                punctuation(symbol);
                if (symbol != ';') {
                    return symbol == '(' ? SgfValue.OPEN : SgfValue.CLOSE;
                }
            }
        }
    }

    /** Null if it is not wanted. Only a comment keeps its lines and the space around it. */
    private @Nullable SgfValue value(SourceSpan place, Predicate<String> wanted) throws InvalidFileException {
        String name = place.text();
        boolean isShort = isKnown(name) && !FREE_TEXT.contains(name);
        String raw = scanner.value(isShort);
        if (!wanted.test(name)) {
            if (skippedNames.size() < MAX_SKIPPED_NAMES) {
                skippedNames.add(name);
            }
            return null;
        }
        String text = isShort ? SgfText.unescape(raw) : SgfText.clean(SgfText.unescape(raw));
        if (!name.equals(SgfSteps.COMMENT)) {
            text = TypedText.strip(text.replace("\n", isShort ? "" : " "));
        }
        return new SgfValue(name, text, place.line(), place.column());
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
