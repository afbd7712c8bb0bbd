package tictactoe.lib.format.sgf;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Node;
import tictactoe.core.game.NodeProperties;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.InvalidFileException.Problem;
import tictactoe.lib.format.transcript.SourceSpan;
import tictactoe.rules.Mark;

/** A game's clock, as properties of its tree. Another program's times are kept like any property, and start no clock. */
public final class SgfTimes {
    private static final String INITIAL = "TM";
    private static final String INCREMENT = "OT";

    /** Only our clock has it. */
    private static final String USED = "TTT";

    private static final List<String> AT_ROOT = List.of(INITIAL, INCREMENT, USED);
    private static final List<String> LEFT = List.of("BL", "WL");
    private static final String FISCHER = " fischer";
    private static final Pattern SECONDS = Pattern.compile("\\d{1,9}(\\.\\d{1,9})?");

    private SgfTimes() {}

    public static boolean hasClock(GameTree tree) {
        return tree.root().properties().first(USED).isPresent();
    }

    /** Ours or another program's. */
    public static boolean hasTimes(GameTree tree) {
        return tree.end().path().stream()
                .anyMatch(node -> !node.properties()
                        .filter(name -> AT_ROOT.contains(name) || LEFT.contains(name))
                        .isEmpty());
    }

    public static void setClock(GameTree tree, Duration initial, Duration increment) {
        NodeProperties root = tree.root().properties();
        tree.updateProperties(
                tree.root(),
                root.with(INCREMENT, write(increment) + FISCHER)
                        .with(INITIAL, write(initial))
                        .with(USED, write(Duration.ZERO)));
    }

    /** For a game in which no person has moved. */
    public static void removeClock(GameTree tree) {
        tree.updateProperties(tree.root(), tree.root().properties().filter(name -> !AT_ROOT.contains(name)));
    }

    /** Like {@link #increment} and {@link #used}, only for a tree that {@link #hasClock}. */
    public static Duration initial(GameTree tree) {
        return read(tree.root(), INITIAL).orElseThrow();
    }

    public static Duration increment(GameTree tree) {
        return read(tree.root(), INCREMENT).orElseThrow();
    }

    /** How long the player to move has thought so far, in the position on show. */
    public static Duration used(GameTree tree) {
        return read(tree.root(), USED).orElseThrow();
    }

    public static void setUsed(GameTree tree, Duration used) {
        set(tree, tree.root(), USED, used);
    }

    /**
     * What the player who had a mark had left after the move to a node. A step is no node in a file, so its time stands
     * on its position, beside that of the other mark's move.
     */
    public static Optional<Duration> left(Node node, Mark mover) {
        return read(node.position(), LEFT.get(mover.ordinal()));
    }

    public static void setLeft(GameTree tree, Node node, Mark mover, Duration left) {
        set(tree, node.position(), LEFT.get(mover.ordinal()), left);
    }

    /** Refuses a clock of ours with a value that is missing or is no time, as play would go on with a wrong one. */
    static void requireReadable(GameTree tree) throws InvalidFileException {
        if (!hasClock(tree)) {
            return;
        }
        for (String name : AT_ROOT) {
            require(tree.root(), name);
        }
        for (Node node : tree.end().path()) {
            for (String name : LEFT) {
                if (node.properties().first(name).isPresent()) {
                    require(node, name);
                }
            }
        }
    }

    private static void require(Node node, String name) throws InvalidFileException {
        if (read(node, name)
                .filter(time -> !(name.equals(INITIAL) && time.isZero()))
                .isEmpty()) {
            throw SourceSpan.unplaced(name + "[" + node.properties().first(name).orElse("") + "]")
                    .refuse(Problem.BAD_VALUE);
        }
    }

    private static Optional<Duration> read(Node node, String name) {
        String unit = name.equals(INCREMENT) ? FISCHER : "";
        return node.properties()
                .first(name)
                .map(String::strip)
                .filter(value -> value.endsWith(unit))
                .map(value -> value.substring(0, value.length() - unit.length()))
                .filter(SECONDS.asMatchPredicate())
                .map(seconds -> Duration.ofMillis(
                        new BigDecimal(seconds).movePointRight(3).longValue()));
    }

    /** The same value again is no change, so it has no file rewritten. */
    private static void set(GameTree tree, Node node, String name, Duration time) {
        if (!node.properties().first(name).equals(Optional.of(write(time)))) {
            tree.updateProperties(node, node.properties().with(name, write(time)));
        }
    }

    private static String write(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }
}
