package tictactoe.core.game;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One point of a {@link GameTree}. It holds no board, so a large tree stays small. Only its tree changes it. */
public final class Node {
    private final @Nullable Node parent;
    private final @Nullable Move move;

    /** Replaced with each change, as an immutable list of one or two takes half the memory. */
    private List<Node> children = List.of();

    private String comment = "";
    private String properties = "";
    private String heading = "";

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

    /** What else is known of the move and the position, such as labels or, at the root, the game's date. */
    public NodeProperties properties() {
        return new NodeProperties(properties);
    }

    void setProperties(NodeProperties all) {
        properties = all.packed;
    }

    /** What a file puts before the move in the variation that this node starts, such as the variation's name. */
    public NodeProperties heading() {
        return new NodeProperties(heading);
    }

    void setHeading(NodeProperties all) {
        heading = all.packed;
    }

    /** Whether it has the other's comment, properties and heading. */
    boolean containsAll(Node other) {
        return comment.contains(other.comment)
                && properties().containsAll(other.properties())
                && heading().containsAll(other.heading());
    }

    /** The main one first. */
    public List<Node> children() {
        return children;
    }

    /** The nodes of the positions that come next. An ending is none, and a step is looked through. */
    public List<Node> continuations() {
        return children.stream()
                .flatMap(child -> child.isStep() ? child.continuations().stream() : Stream.of(child))
                .filter(child -> !(child.move instanceof Move.End))
                .toList();
    }

    public Optional<Node> continuation(Move next) {
        return continuations().stream().filter(child -> next.equals(child.move)).findFirst();
    }

    /** Whether it is a {@link Move.Step}, which has the position of its parent. */
    public boolean isStep() {
        return move instanceof Move.Step;
    }

    /** The node whose move made this position. It holds the position's comment and properties. */
    public Node position() {
        return parent != null && isStep() ? parent.position() : this;
    }

    /** The main child if that is a step, and else this node. */
    public Node afterStep() {
        return !children.isEmpty() && children.get(0).isStep() ? children.get(0) : this;
    }

    /** The steps on the way here, the first one first. */
    public List<Move.Step> steps() {
        List<Move.Step> steps = new ArrayList<>();
        for (Node node = this; node != null; node = node.parent) {
            if (node.move instanceof Move.Step step) {
                steps.add(0, step);
            }
        }
        return steps;
    }

    public Optional<Node> child(Move next) {
        for (Node child : children) {
            if (next.equals(child.move)) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
    }

    /** The nodes from the root, which is first, to this one, without the steps. So a node's index is its move number. */
    public List<Node> path() {
        List<Node> path = new ArrayList<>();
        for (Node node = this; node != null; node = node.parent) {
            if (!node.isStep()) {
                path.add(node);
            }
        }
        Collections.reverse(path);
        return path;
    }

    Node append(Move next) {
        Node child = new Node(this, next);
        List<Node> more = new ArrayList<>(children);
        more.add(child);
        children = List.copyOf(more);
        return child;
    }

    /** Makes the way to this node the main line. */
    void promote() {
        for (Node node = this; node.parent != null; node = node.parent) {
            List<Node> siblings = new ArrayList<>(node.parent.children);
            siblings.remove(node);
            siblings.add(0, node);
            node.parent.children = List.copyOf(siblings);
        }
    }
}
