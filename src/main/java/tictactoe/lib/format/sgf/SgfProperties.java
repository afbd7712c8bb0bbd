package tictactoe.lib.format.sgf;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Node;
import tictactoe.core.game.NodeProperties;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** The meaning of those properties of a {@link Node} that the game shows. Their texts come from a file. */
public final class SgfProperties {
    private static final String LABEL = "LB";
    private static final String DATE = "DT";

    private SgfProperties() {}

    /** A text on a cell. */
    public static NodeProperties label(Cell cell, String text) {
        return new NodeProperties.Builder()
                .add(LABEL, SgfWriter.point(cell) + ':' + SgfText.escape(text).replace(":", "\\:"))
                .build();
    }

    /** A position's labels on cells of the board. Of two on one cell, the later counts. */
    public static Map<Cell, String> labels(Node node, Rules rules) {
        Map<Cell, String> labels = new LinkedHashMap<>();
        Stream.concat(Stream.of(node.properties()), node.children().stream().map(Node::heading))
                .flatMap(properties -> properties.values(LABEL).stream())
                .map(value -> simpleText(value).split(":", 2))
                .filter(parts -> parts.length == 2 && !parts[1].isBlank())
                .forEach(parts -> SgfSteps.point(parts[0], rules)
                        .filter(rules::contains)
                        .ifPresent(cell -> labels.put(cell, parts[1].strip())));
        return labels;
    }

    /** When the game was played, in the file's words. It may stand on any node of the game's own line. */
    public static Optional<String> date(GameTree tree) {
        return tree.end().path().stream()
                .flatMap(node -> Stream.of(node.heading(), node.properties()))
                .flatMap(properties -> properties.values(DATE).stream())
                .map(SgfProperties::simpleText)
                .filter(date -> !date.isEmpty())
                .findFirst();
    }

    private static String simpleText(String value) {
        return SgfText.unescape(value).replace('\n', ' ').strip();
    }
}
