package tictactoe.lib.format.sgf;

import java.util.Optional;
import java.util.stream.Collectors;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;

/** The position on the study board, as the moves that lead to it: {@code root hh pass ig}. */
final class StudyPath {
    private StudyPath() {}

    static String write(Node node) {
        return node.path().stream().map(StudyPath::word).collect(Collectors.joining(" "));
    }

    /** As far as the tree has those moves, which another program may have deleted. */
    static Node read(String path, GameTree tree) {
        Node node = tree.root();
        for (String word : path.replaceFirst("^root *", "").split(" ", -1)) {
            Optional<Node> next = node.continuations().stream()
                    .filter(child -> word(child).equals(word))
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            node = next.get();
        }
        return node;
    }

    private static String word(Node node) {
        if (node.parent().isEmpty()) {
            return "root";
        }
        return node.move() instanceof Move.Place place ? SgfWriter.point(place.cell()) : "pass";
    }
}
