package tictactoe.game;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One position of a {@link GameTree}. It holds no board, so a large tree stays small. Only its tree changes it. */
public final class Node {
    private final @Nullable Node parent;
    private final @Nullable Move move;
    private final List<Node> children = new ArrayList<>(1);
    private String comment = "";

    Node(@Nullable Node parent, @Nullable Move move) {
        this.parent = parent;
        this.move = move;
    }

    /** Empty at the root. */
    public Optional<Node> parent() {
        return Optional.ofNullable(parent);
    }

    /** The move that led here. The root has none. */
    public Move move() {
        return requireNonNull(move);
    }

    /** Empty if there is none. It may come from a file, and may have several lines. */
    public String comment() {
        return comment;
    }

    void setComment(String text) {
        comment = text;
    }

    /** The main one first. */
    public List<Node> children() {
        return Collections.unmodifiableList(children);
    }

    /** The children that lead to another position, which a resignation does not. */
    public List<Node> continuations() {
        return children.stream().filter(child -> !child.move().isEnding()).toList();
    }

    public Optional<Node> child(Move next) {
        for (Node child : children) {
            if (next.equals(child.move)) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
    }

    /** The nodes from the root, which is first, to this one. So a node's index is its move number. */
    public List<Node> path() {
        List<Node> path = new ArrayList<>();
        for (Node node = this; node != null; node = node.parent) {
            path.add(node);
        }
        Collections.reverse(path);
        return path;
    }

    Node append(Move next) {
        Node child = new Node(this, next);
        children.add(child);
        return child;
    }

    /** Makes the way to this node the main line. */
    void promote() {
        for (Node node = this; node.parent != null; node = node.parent) {
            node.parent.children.remove(node);
            node.parent.children.add(0, node);
        }
    }
}
