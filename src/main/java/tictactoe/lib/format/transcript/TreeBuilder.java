package tictactoe.lib.format.transcript;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.NodeProperties;
import tictactoe.rules.Game;

/** Adds a file's variations, comments and properties to a tree, depth first. A branch ends at an illegal move. */
public final class TreeBuilder {
    public record Position(Node node, Game game) {}

    /** Up to this length, a node's properties are copied to add one. Beyond it, they are collected to the end. */
    private static final int FEW_PROPERTIES = 1000;

    private final GameTree tree;
    private final Map<Node, NodeProperties.Builder> manyProperties = new HashMap<>();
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

    /** For what stands beside a node's move. A file may have a move twice, and SGF allows a name once in a group. */
    public void addToMove(Node node, NodeProperties properties) {
        add(node, properties, !node.properties().isEmpty() || manyProperties.containsKey(node));
    }

    /** For what a file says of a position in a node with no move. */
    public void addGroup(Node node, NodeProperties properties) {
        add(node, properties, true);
    }

    /** For a further value of a list, such as a label. */
    public void addToList(Node node, NodeProperties properties) {
        add(node, properties, false);
    }

    private void add(Node node, NodeProperties properties, boolean asGroup) {
        if (properties.isEmpty()) {
            return;
        }
        NodeProperties.Builder all = manyProperties.get(node);
        all = all == null ? new NodeProperties.Builder().addAll(node.properties()) : all;
        if (all.length() == 0 && !asGroup) {
            tree.setProperties(node, properties);
        } else if ((asGroup ? all.nextGroup() : all).addAll(properties).length() > FEW_PROPERTIES) {
            manyProperties.put(node, all);
        } else {
            tree.setProperties(node, all.build());
        }
    }

    public GameTree finish() {
        manyProperties.forEach((node, all) -> tree.setProperties(node, all.build()));
        joinedComments.forEach((node, texts) -> tree.setComment(node, String.join("\n", texts)));
        return tree;
    }
}
