package tictactoe.lib.format.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tictactoe.core.game.NodeProperties;
import tictactoe.core.text.TypedText;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.SourceSpan;
import tictactoe.lib.format.transcript.Transcript;

/** The FF[4] grammar, without recursion. It hands out a game's nodes one at a time, in the order of the file. */
final class SgfParser {
    private static final int MAX_DEPTH = 10_000;
    private static final Set<String> FREE_TEXT = Set.of(SgfSteps.COMMENT, "PB", "PW");

    private final SgfScanner scanner;
    private final boolean limited;
    private boolean afterVariation;
    private int depth;

    SgfParser(String text, SgfSection section) {
        this.scanner = new SgfScanner(text, section.firstLine());
        this.limited = !section.isOurs();
    }

    /** False if no game follows. */
    boolean nextGame() {
        return scanner.skipToGame();
    }

    /** Whether the game's last bracket is still to come. */
    boolean inGame() {
        return depth > 0;
    }

    /** Whether there was text outside the games. */
    boolean skippedText() {
        return scanner.skippedText();
    }

    /** Skips a game that is next, or the rest of one that is begun. */
    void skipGame() throws InvalidFileException {
        do {
            node(true);
        } while (inGame());
    }

    /** The main line takes the first branch each time, so it is all that comes before the first closing bracket. */
    List<SgfNode> mainLine() throws InvalidFileException {
        List<SgfNode> nodes = new ArrayList<>();
        int values = 0;
        SgfNode node;
        do {
            node = next();
            int size = node.values().isEmpty() && !node.unused().isEmpty()
                    ? 1
                    : node.values().size();
            values += size;
            requireWithinLimit(values);
            if (size > 0 || node.opens() || node.closes() > 0) {
                nodes.add(node);
            }
        } while (node.closes() == 0);
        return nodes;
    }

    SgfNode next() throws InvalidFileException {
        SgfNode node = node(false);
        requireWithinLimit(node.values().size());
        return node;
    }

    private void requireWithinLimit(int values) throws InvalidFileException {
        if (isOverLimit(values)) {
            throw scanner.here(String.valueOf(Transcript.MAX_STEPS)).refuse(Problem.TOO_MANY_VALUES);
        }
    }

    private boolean isOverLimit(int values) {
        return limited && values > Transcript.MAX_STEPS;
    }

    private SgfNode node(boolean skip) throws InvalidFileException {
        boolean opens = startOfNode();
        List<SgfValue> values = new ArrayList<>();
        NodeProperties.Builder unused = new NodeProperties.Builder();
        while (scanner.atName()) {
            SourceSpan name = scanner.name();
            boolean known = SgfSteps.NAMES.contains(name.text()) || SgfGameInfo.NAMES.contains(name.text());
            boolean isShort = known && !FREE_TEXT.contains(name.text());
            while (scanner.peek() == '[') {
                String raw = scanner.value(isShort);
                if (!skip && !known) {
                    unused.add(name.text(), SgfText.normalize(raw));
                } else if (!skip && !isOverLimit(values.size())) {
                    values.add(value(name, raw, isShort));
                }
            }
        }
        return new SgfNode(opens, values, unused.build(), endOfNode());
    }

    /** Whether a bracket opens. Only another variation may follow a variation. */
    private boolean startOfNode() throws InvalidFileException {
        boolean opens = scanner.peek() == '(';
        if (opens) {
            if (++depth > MAX_DEPTH && limited) {
                throw scanner.here(String.valueOf(MAX_DEPTH)).refuse(Problem.TOO_DEEP);
            }
            scanner.advance();
        }
        if (opens ? scanner.peek() == '(' : afterVariation || scanner.peek() != ';') {
            throw scanner.unexpected();
        }
        if (scanner.peek() == ';') {
            scanner.advance();
        }
        return opens;
    }

    /** How many brackets close. */
    private int endOfNode() throws InvalidFileException {
        int closes = 0;
        for (; depth > 0 && scanner.peek() == ')'; closes++) {
            scanner.advance();
            depth--;
        }
        afterVariation = closes > 0;
        return closes;
    }

    /** Only a comment keeps its lines and the space around it. */
    private static SgfValue value(SourceSpan name, String raw, boolean isShort) {
        String text = isShort ? SgfText.unescape(raw) : SgfText.clean(SgfText.unescape(raw));
        if (!name.text().equals(SgfSteps.COMMENT)) {
            text = TypedText.strip(text.replace("\n", isShort ? "" : " "));
        }
        return new SgfValue(name.text(), text, name.line(), name.column());
    }
}
