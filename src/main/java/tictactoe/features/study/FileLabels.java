package tictactoe.features.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.text.TypedText;
import tictactoe.features.live.screen.Marker;
import tictactoe.lib.format.sgf.SgfProperties;
import tictactoe.lib.format.transcript.SourceSpan;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** The texts that a file puts on the cells of a position. */
final class FileLabels {
    private final Game game;
    private final Node node;
    private final Map<Cell, String> texts;

    FileLabels(Game game, Node node) {
        this.game = game;
        this.node = node;
        this.texts = SgfProperties.labels(node, game.rules());
        texts.replaceAll((cell, text) -> SourceSpan.unplaced(text).shown());
    }

    /** Each is short enough for a message. */
    Map<Cell, String> all() {
        return texts;
    }

    /** Only free cells get theirs, so that a label never hides a mark. */
    Map<Cell, Marker> drawnOver(Map<Cell, Marker> markers) {
        Map<Cell, Marker> drawn = new LinkedHashMap<>(markers);
        texts.forEach((cell, text) -> {
            if (game.board().at(cell) == null) {
                drawn.put(cell, new Marker.Label(text));
            }
        });
        return drawn;
    }

    Map<Cell, String> notDrawnWhole() {
        Map<Cell, String> rest = new LinkedHashMap<>(texts);
        rest.entrySet()
                .removeIf(label ->
                        game.board().at(label.getKey()) == null && new Marker.Label(label.getValue()).fitsAnyCell());
        return rest;
    }

    /** In capitals or not. */
    boolean has(String text) {
        return texts.values().stream().anyMatch(text::equalsIgnoreCase);
    }

    /** Of the first move from here with that label, or 0. Libraries tell A from a, so the same case is tried first. */
    int lineNumber(String typed) {
        int exact = lineNumber(typed::equals);
        return exact > 0 ? exact : lineNumber(text -> TypedText.normalize(text).equals(TypedText.normalize(typed)));
    }

    private int lineNumber(Predicate<String> label) {
        List<Node> next = node.continuations();
        return IntStream.rangeClosed(1, next.size())
                .filter(number -> next.get(number - 1).move() instanceof Move.Place place
                        && texts.containsKey(place.cell())
                        && label.test(texts.get(place.cell())))
                .findFirst()
                .orElse(0);
    }
}
