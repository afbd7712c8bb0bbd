package tictactoe.format.transcript;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.game.GameTree;
import tictactoe.game.Move;
import tictactoe.game.Node;
import tictactoe.rules.Game;

/** Adds a file's variations and comments to a tree, depth first. A branch is left out from its first illegal move. */
public final class TreeBuilder {
    public record Position(Node node, Game game) {}

    private final GameTree tree;
    private final Deque<Optional<Position>> forks = new ArrayDeque<>();
    private final Map<Node, Set<String>> joinedComments = new HashMap<>();
    private Optional<Position> at;
    private int leftOut;

    public TreeBuilder(GameTree tree) {
        this.tree = tree;
        this.at = Optional.of(new Position(tree.current(), tree.game()));
    }

    /** Empty inside a branch that is being left out. */
    public Optional<Position> position() {
        return at;
    }

    public void setPosition(Optional<Position> position) {
        at = position;
    }

    /** Another variation will start from here. */
    public void fork() {
        forks.push(at);
    }

    public boolean hasFork() {
        return !forks.isEmpty();
    }

    public void backToFork() {
        at = forks.pop();
    }

    public void play(Move move) {
        try {
            at = at.map(from -> {
                Game game = move.playOn(from.game());
                return new Position(tree.add(from.node(), move), game);
            });
        } catch (IllegalArgumentException illegal) {
            at = Optional.empty();
        }
        leftOut += at.isEmpty() ? 1 : 0;
    }

    /** For a move that cannot even be tried, such as one out of turn. */
    public void leaveOut() {
        at = Optional.empty();
        leftOut++;
    }

    /** How many moves were left out. */
    public int leftOut() {
        return leftOut;
    }

    /** A file may comment on one position several times. */
    public void comment(Node node, String text) {
        if (text.isBlank()) {
            return;
        }
        if (node.comment().isEmpty()) {
            tree.setComment(node, text);
        } else {
            joinedComments
                    .computeIfAbsent(node, key -> new LinkedHashSet<>(List.of(node.comment())))
                    .add(text);
        }
    }

    public GameTree finish() {
        joinedComments.forEach((node, texts) -> tree.setComment(node, String.join("\n", texts)));
        return tree;
    }
}
