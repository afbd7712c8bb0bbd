package tictactoe.format.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tictactoe.format.replay.BadFile;
import tictactoe.format.replay.BadFile.Problem;
import tictactoe.format.replay.Quote;
import tictactoe.format.replay.Transcript;

/** The FF[4] grammar, in one pass and without recursion. It keeps the wanted properties of one game's main line. */
final class SgfParser {
    /** {@code skippedSomething} says whether the file holds anything besides these values. */
    record MainLine(List<SgfValue> values, boolean skippedSomething, int games) {}

    private static final int MAX_DEPTH = 10_000;

    private final SgfScanner scanner;
    private final Predicate<String> wanted;
    private final List<SgfValue> values = new ArrayList<>();
    private boolean onMainLine;
    private boolean skippedSomething;

    SgfParser(String text, Predicate<String> wanted) {
        this.scanner = new SgfScanner(text);
        this.wanted = wanted;
    }

    /** Games count from 1. A fault in a later game only ends the count. */
    MainLine parse(int game) throws BadFile {
        int games = 0;
        try {
            while (scanner.skipToGame()) {
                onMainLine = ++games == game;
                gameTree();
            }
        } catch (BadFile fault) {
            if (games <= game) {
                throw fault;
            }
        }
        return new MainLine(values, skippedSomething || scanner.skippedText(), games);
    }

    private void gameTree() throws BadFile {
        int depth = 0;
        char previous = ' ';
        do {
            char symbol = scanner.peek();
            if (symbol == '(' && previous != '(') {
                if (++depth > MAX_DEPTH) {
                    throw scanner.here(String.valueOf(MAX_DEPTH)).refuse(Problem.TOO_DEEP);
                }
                skippedSomething |= !onMainLine;
                scanner.advance();
            } else if (symbol == ')') {
                // The main line takes the first branch each time, so the first bracket to close ends it.
                onMainLine = false;
                depth--;
                scanner.advance();
            } else if (symbol == ';' && previous != ')') {
                scanner.advance();
                node();
            } else if (previous == '(' && scanner.atName()) {
                node();
            } else {
                throw scanner.unexpected();
            }
            previous = symbol;
        } while (depth > 0);
    }

    private void node() throws BadFile {
        while (scanner.atName()) {
            Quote name = scanner.name();
            boolean keep = onMainLine && wanted.test(name.text());
            skippedSomething |= !keep;
            do {
                if (keep) {
                    values.add(new SgfValue(name.text(), scanner.value(), name.line(), name.column()));
                } else {
                    scanner.skipValue();
                }
                if (values.size() > Transcript.MAX_STEPS) {
                    throw scanner.here(String.valueOf(Transcript.MAX_STEPS)).refuse(Problem.TOO_MANY_VALUES);
                }
            } while (scanner.peek() == '[');
        }
    }
}
