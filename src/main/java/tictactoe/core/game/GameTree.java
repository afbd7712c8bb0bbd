package tictactoe.core.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Board;
import tictactoe.rules.Game;

/**
 * Every move of a game, also those that were taken back or only tried. Nothing is ever removed.
 *
 * <p>The game's own line runs through the first children from the root to {@link #end}. The position on show is
 * {@link #current}.
 */
public final class GameTree {
    private final Board origin;
    private final Node root = new Node(null, null);
    private Node end = root;
    private Node current = root;
    private Game game;
    private @Nullable Node viewed;
    private long version;
    private long versionBeforeViewing;
    private long erasures;

    public GameTree(Board origin) {
        this.origin = origin;
        this.game = Game.from(origin);
    }

    /** A tree with the one line that a game has. */
    public static GameTree of(Game game) {
        return of(game, moves -> Optional.empty());
    }

    /** The same, with the step that was taken after each number of moves, if any. */
    public static GameTree of(Game game, Function<Integer, Optional<Move.Step>> stepAfter) {
        GameTree tree = new GameTree(game.origin());
        Node last = tree.root;
        for (Game turn : game.turns()) {
            Node position = tree.add(last, Move.last(turn));
            last = stepAfter
                    .apply(turn.moveNumber())
                    .map(step -> tree.add(position, step))
                    .orElse(position);
        }
        tree.endAt(last);
        tree.goTo(last);
        if (game.previous().isPresent() && Move.last(game) instanceof Move.End) {
            tree.play(Move.last(game));
        }
        return tree;
    }

    public Board origin() {
        return origin;
    }

    public Node root() {
        return root;
    }

    /** The last node of the game's own line. Its children were only tried. */
    public Node end() {
        return end;
    }

    public Node current() {
        return current;
    }

    /** A position that is only looked at, while there is one. The game waits at {@link #current}. */
    public Optional<Node> viewed() {
        return Optional.ofNullable(viewed);
    }

    /** Looking around is no change, so it alone has no file rewritten. */
    public void view(Node node) {
        versionBeforeViewing = viewed == null ? version : versionBeforeViewing;
        viewed = node;
    }

    /** A file that was written meanwhile would open at the viewed position, so it is out of date. */
    public void endViewing() {
        version += version == versionBeforeViewing ? 0 : 1;
        viewed = null;
    }

    /** The way from the root to a node, and on along its main line as far as that was played. */
    public List<Node> lineThrough(Node node) {
        List<Node> line = node.path();
        for (Node last = node; !isLastPosition(last) && !last.continuations().isEmpty(); ) {
            last = last.continuations().get(0);
            line.add(last);
        }
        return line;
    }

    /** Whether the game's own line ends here, or with a step or an ending here. */
    private boolean isLastPosition(Node node) {
        Node last = !end.equals(root) && end.move() instanceof Move.End
                ? end.parent().orElseThrow()
                : end;
        return node.equals(last.position());
    }

    /** The game at the current node. */
    public Game game() {
        return game;
    }

    /** The game at an earlier node of the line on show is at hand, and any other is replayed. */
    public Game gameAt(Node node) {
        Game earlier = game;
        for (Node back = current; !back.equals(root); back = back.parent().orElseThrow()) {
            if (back.equals(node)) {
                return earlier;
            }
            earlier = back.isStep() ? earlier : earlier.previous().orElseThrow();
        }
        List<Node> path = node.path();
        Game replayed = Game.from(origin);
        for (Node step : path.subList(1, path.size())) {
            replayed = step.move().playOn(replayed);
        }
        return replayed;
    }

    /** The node of a game from this tree's origin. Moves that the tree lacks are added as tried. */
    public Node nodeOf(Game other) {
        Node node = root;
        for (Game turn : other.turns()) {
            node = follow(node, Move.last(turn));
        }
        return node;
    }

    /** As {@link #add}, for a move from a position, which comes after the main step there if there is one. */
    public Node follow(Node position, Move move) {
        return position.continuation(move).orElseGet(() -> add(position.afterStep(), move));
    }

    /** Whether it has no move and no set-up stone. */
    public boolean isEmpty() {
        return root.children().isEmpty() && origin.markCount() == 0;
    }

    /** Whether this tree has the other's origin and all its moves, comments and properties, in any order. */
    public boolean containsAll(GameTree other) {
        Deque<Map.Entry<Node, Node>> pairs = new ArrayDeque<>(List.of(Map.entry(root, other.root)));
        while (!pairs.isEmpty()) {
            Map.Entry<Node, Node> pair = pairs.pop();
            if (!pair.getKey().containsAll(pair.getValue())) {
                return false;
            }
            for (Node theirs : pair.getValue().children()) {
                Optional<Node> ours = pair.getKey().child(theirs.move());
                if (ours.isEmpty()) {
                    return false;
                }
                pairs.push(Map.entry(ours.get(), theirs));
            }
        }
        return origin.equals(other.origin);
    }

    /** Grows with every change, so that a file can tell whether it is up to date. */
    public long version() {
        return version;
    }

    /** How often a comment has lost text, or a node a property. In every other way a tree only grows. */
    public long erasures() {
        return erasures;
    }

    /** A move in play: the game's own line now ends with it, and what followed before stays as a variation. */
    public void play(Move move) {
        game = move.playOn(game);
        current = add(current, move);
        endAt(current);
    }

    /** A move that is only tried, and goes after the others. The caller has checked that it is legal. */
    public Node add(Node parent, Move move) {
        return parent.child(move).orElseGet(() -> {
            version++;
            return parent.append(move);
        });
    }

    public void setComment(Node node, String text) {
        erasures += text.contains(node.comment()) ? 0 : 1;
        node.setComment(text);
        version++;
    }

    public void setProperties(Node node, NodeProperties properties) {
        erasures += properties.containsAll(node.properties()) ? 0 : 1;
        updateProperties(node, properties);
    }

    /** For values that only bring the old ones up to date, so that nothing is {@link #erasures erased}. */
    public void updateProperties(Node node, NodeProperties properties) {
        node.setProperties(properties);
        version++;
    }

    public void setHeading(Node node, NodeProperties heading) {
        erasures += heading.containsAll(node.heading()) ? 0 : 1;
        node.setHeading(heading);
        version++;
    }

    /** Makes the way to a node the game's own line. */
    public void endAt(Node node) {
        node.promote();
        end = node;
        version++;
    }

    public void goTo(Node node) {
        game = gameAt(node);
        current = node;
        version++;
    }

    /** One node along the main line. False at its end. */
    boolean forward() {
        Optional<Node> next = current.children().stream().findFirst().filter(child -> !current.equals(end));
        if (next.isPresent()) {
            game = next.get().move().playOn(game);
            current = next.get();
            version++;
        }
        return next.isPresent();
    }
}
