package tictactoe.lib.format.sgf;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.NodeProperties;
import tictactoe.lib.format.transcript.InvalidFileException;
import tictactoe.lib.format.transcript.Note;
import tictactoe.lib.format.transcript.Step;
import tictactoe.lib.format.transcript.Transcript;
import tictactoe.lib.format.transcript.TreeBuilder;
import tictactoe.lib.format.transcript.TreeBuilder.Position;
import tictactoe.rules.Mark;

/** Builds a game's tree in one walk over a file's nodes. The main line comes first, and has been played already. */
final class SgfTreeReader {
    /** What FF[4] says of a move or a position. All else in a file's first node is about the game. */
    private static final Set<String> OF_A_POSITION = Set.of(
            "LB", "CR", "MA", "SQ", "TR", "SL", "AR", "LN", "DD", "N", "V", "DM", "GB", "GW", "UC", "HO", "BM", "DO",
            "IT", "TE", "KO", "MN", "BL", "WL", "OB", "OW");

    private record MoveBy(Mark mark, Move move) {}

    /** The nodes so far of a variation from this position that has had no move yet. */
    private record Heading(Node from, NodeProperties.Builder properties) {}

    private final Transcript.MainLine mainLine;
    private final SgfSteps steps;
    private final SgfOpening opening;
    private final GameTree tree;
    private final List<Node> mainNodes;
    private final TreeBuilder builder;
    private final Set<String> notKept = new LinkedHashSet<>();

    /** By property and value. A large tree has each move many times, so it is read once and shared. */
    private final Map<String, MoveBy> movesRead = new HashMap<>();

    private int mainSteps;
    private boolean pastEnding;
    private boolean annotated;
    private @Nullable Heading heading;
    private @Nullable Node shown;
    private @Nullable SgfValue firstLeftOut;

    SgfTreeReader(Transcript.MainLine mainLine, SgfSteps steps, SgfOpening opening) {
        this.opening = opening;
        this.mainLine = mainLine;
        this.steps = steps;
        this.tree = opening.treeOf(mainLine.game());
        this.mainNodes = tree.end().path();
        this.builder = new TreeBuilder(tree);
    }

    /** Takes the variations from the parser, which has just passed the end of the main line. */
    GameTree read(List<SgfNode> main, SgfParser parser, List<Note> notes) throws InvalidFileException {
        for (int index = 0; index < main.size() || parser.inGame(); index++) {
            SgfNode node = index < main.size() ? main.get(index) : parser.next();
            if (node.opens()) {
                endHeading(null);
                builder.fork();
            }
            Optional<Node> position = index < main.size() ? followMainLine(node) : followVariation(node);
            if (position.isPresent()) {
                annotate(position.get(), node, index == 0);
            } else if (builder.leftOut() == 0) {
                node.unused().forEach((name, value) -> notKept.add(name));
            }
            for (int closed = 0; closed < node.closes(); closed++) {
                endHeading(null);
                builder.backToFork();
            }
        }
        if (firstLeftOut != null) {
            String first = firstLeftOut.span().shown();
            notes.add(Note.of(Note.Kind.VARIATION_DROPPED, first, firstLeftOut.line(), builder.leftOut()));
        }
        Note.notKept(notKept).ifPresent(notes::add);
        if (shown != null || opening.undone()) {
            Node current = requireNonNullElse(shown, tree.end());
            tree.goTo(opening.undone() ? current.position() : current);
        }
        return builder.finish();
    }

    /** Whether the file had a property that we do not use, other than the name of its program. */
    boolean isAnnotated() {
        return annotated;
    }

    /**
     * Returns the position that the node describes. Among the set-up stones that is the one that they make, and after
     * the last move that was played it is the end.
     */
    private Optional<Node> followMainLine(SgfNode node) throws InvalidFileException {
        for (SgfValue value : node.values()) {
            mainSteps += steps.of(value).size();
            pastEnding |= value.name().equals(SgfSteps.ENDING);
            if (value.name().equals(SgfOpening.STEP)) {
                notKept.add(value.name());
            }
        }
        // No variation starts among the set-up stones, or after an empty move that proved to be no pass.
        builder.setPosition(mainLine.after(mainSteps)
                .map(game -> new Position(mainNodes.get(game.moveNumber()).afterStep(), game))
                .filter(at -> at.game().moveNumber() == 0
                        || at.node().position().move().equals(Move.last(at.game()))));
        return mainLine.after(Math.max(mainSteps + (pastEnding ? 1 : 0), mainLine.setUpSteps()))
                .map(game -> mainNodes.get(game.moveNumber()))
                .or(() -> Optional.of(tree.end().position()));
    }

    /** Returns the position that the node describes, or nothing in a branch that is left out. */
    private Optional<Node> followVariation(SgfNode node) {
        for (SgfValue value : node.values()) {
            if (SgfGameInfo.NAMES.contains(value.name())) {
                // Written back, it would speak for the whole game once its variation became the main line.
                notKept.add(value.name());
            } else if (!value.name().equals(SgfSteps.COMMENT) && !value.name().equals(SgfSteps.SHOWN)) {
                follow(value);
                firstLeftOut = firstLeftOut == null && builder.leftOut() > 0 ? value : firstLeftOut;
            }
        }
        return builder.position().map(at -> at.node().position());
    }

    /** A variation may not change the set-up, or skip a turn. */
    private void follow(SgfValue value) {
        Mark toMove = builder.position().map(at -> at.game().board().toMove()).orElse(null);
        String key = value.name() + '[' + value.text();
        MoveBy known = movesRead.get(key);
        try {
            if (known != null && known.mark() == toMove) {
                builder.play(known.move());
            } else if (value.name().equals(SgfSteps.ENDING)) {
                builder.play(SgfSteps.ending(value));
            } else if (value.name().equals(SgfOpening.STEP)) {
                builder.position()
                        .ifPresent(at -> choose(value, new Position(at.node().position(), at.game())));
            } else {
                follow(steps.of(value), toMove, key);
            }
        } catch (InvalidFileException unreadable) {
            builder.leaveOut();
        }
    }

    /** Puts a variation's own choice, or none, in the place of the main line's. */
    private void choose(SgfValue value, Position before) {
        builder.setPosition(Optional.of(before));
        if (!value.text().isEmpty()) {
            opening.step(value, before.game(), before.node()).ifPresentOrElse(builder::play, builder::leaveOut);
        }
    }

    private void follow(List<Step> read, @Nullable Mark toMove, String key) {
        if (toMove != null && read.size() == 1 && read.get(0) instanceof Step.Play step && step.mark() == toMove) {
            Move move = step.cell() == null ? new Move.Pass() : new Move.Place(step.cell());
            movesRead.put(key, new MoveBy(toMove, move));
            builder.play(move);
        } else if (!read.stream().allMatch(step -> step instanceof Step.Turn turn && turn.mark() == toMove)) {
            builder.leaveOut();
        }
    }

    private void annotate(Node position, SgfNode node, boolean isFirst) {
        for (SgfValue value : node.values()) {
            if (value.name().equals(SgfSteps.COMMENT)) {
                builder.comment(position, value.text());
            } else if (value.name().equals(SgfSteps.SHOWN)) {
                shown = builder.position().map(Position::node).orElse(null);
            }
        }
        NodeProperties unused = node.unused();
        annotated = annotated || !unused.filter(name -> !name.equals("AP")).isEmpty();
        if (isFirst && !position.equals(tree.root())) {
            builder.addToMove(tree.root(), unused.filter(name -> !OF_A_POSITION.contains(name)));
            builder.addToMove(position, unused.filter(OF_A_POSITION::contains));
        } else if (isFirst || node.hasMove()) {
            endHeading(position);
            builder.addToMove(position, unused);
        } else if (node.opens() || heading != null) {
            extendHeading(position, unused);
        } else {
            builder.addGroup(position, unused);
        }
    }

    private void extendHeading(Node position, NodeProperties unused) {
        if (heading == null || !heading.from().equals(position)) {
            endHeading(null);
            heading = new Heading(position, new NodeProperties.Builder());
        }
        if (!unused.isEmpty() && heading.properties().length() > 0) {
            heading.properties().nextGroup();
        }
        heading.properties().addAll(unused);
    }

    /** A heading stays with its variation's first move. If there is none, or that has one, it goes to its position. */
    private void endHeading(@Nullable Node move) {
        if (heading == null) {
            return;
        }
        if (move != null
                && move.parent().map(Node::position).equals(Optional.of(heading.from()))
                && move.heading().isEmpty()) {
            tree.setHeading(move, heading.properties().build());
        } else {
            builder.addGroup(heading.from(), heading.properties().build());
        }
        heading = null;
    }
}
