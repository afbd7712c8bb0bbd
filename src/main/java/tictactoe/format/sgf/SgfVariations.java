package tictactoe.format.sgf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.Note;
import tictactoe.format.transcript.Step;
import tictactoe.format.transcript.Transcript;
import tictactoe.format.transcript.TreeBuilder;
import tictactoe.format.transcript.TreeBuilder.Position;
import tictactoe.game.GameTree;
import tictactoe.game.Move;
import tictactoe.game.Node;
import tictactoe.rules.Mark;

/** Builds a game's tree: the main line, then the variations, which follow it in the file. */
final class SgfVariations {
    private record MoveBy(Mark mark, Move move) {}

    private final Transcript.MainLine mainLine;
    private final GameTree tree;
    private final List<Node> mainNodes;
    private final TreeBuilder builder;
    private final List<Note> notes;

    /** By property and value. A large tree has each move many times, so it is read once and shared. */
    private final Map<String, MoveBy> movesRead = new HashMap<>();

    SgfVariations(Transcript.MainLine mainLine, List<Note> notes) {
        this.mainLine = mainLine;
        this.tree = GameTree.of(mainLine.game());
        this.mainNodes = tree.end().path();
        this.builder = new TreeBuilder(tree);
        this.notes = notes;
    }

    /** Reads the rest of the game from the parser, which has just passed the end of the main line. */
    GameTree read(SgfSteps main, SgfParser parser) throws InvalidFileException {
        main.comments().forEach(comment -> builder.comment(nodeOf(comment), comment.text()));
        for (int steps : main.forks()) {
            builder.setPosition(onMainLine(steps));
            builder.fork();
        }
        builder.backToFork();
        Optional<Position> shown = main.shown().flatMap(this::onMainLine);
        SgfValue firstLeftOut = null;
        while (parser.inGame()) {
            SgfValue value = parser.next(SgfSteps.NAMES::contains);
            switch (value.name()) {
                case "(" -> builder.fork();
                case ")" -> builder.backToFork();
                case SgfSteps.SHOWN -> shown = builder.position();
                case SgfSteps.COMMENT -> builder.position().ifPresent(at -> builder.comment(at.node(), value.text()));
                default -> follow(value);
            }
            firstLeftOut = firstLeftOut == null && builder.leftOut() > 0 ? value : firstLeftOut;
        }
        if (firstLeftOut != null) {
            String first = firstLeftOut.span().shown();
            notes.add(Note.of(Note.Kind.VARIATION_DROPPED, first, firstLeftOut.line(), builder.leftOut()));
        }
        shown.ifPresent(position -> tree.goTo(position.node()));
        return builder.finish();
    }

    /** Empty among the set-up stones, and after an empty move that proved to be no pass. */
    private Optional<Position> onMainLine(int steps) {
        return mainLine.after(steps)
                .map(game -> new Position(mainNodes.get(game.moveNumber()), game))
                .filter(at -> at.game().moveNumber() == 0 || at.node().move().equals(Move.last(at.game())));
    }

    /** A comment among the set-up stones is on the position that they make. */
    private Node nodeOf(SgfSteps.Comment comment) {
        return mainLine.after(Math.max(comment.steps(), mainLine.setUpSteps()))
                .map(game -> mainNodes.get(game.moveNumber()))
                .orElse(tree.end());
    }

    /** A variation may not change the set-up, or skip a turn. */
    private void follow(SgfValue value) {
        Mark toMove = builder.position().map(at -> at.game().board().toMove()).orElse(null);
        String key = value.name() + '[' + value.text();
        MoveBy known = movesRead.get(key);
        try {
            if (known != null && known.mark() == toMove) {
                builder.play(known.move());
            } else if (value.name().equals(SgfSteps.RESIGNS)) {
                builder.play(SgfSteps.ending(value));
            } else {
                follow(new SgfSteps(List.of(value), mainLine.game().rules(), notes).steps(), toMove, key);
            }
        } catch (InvalidFileException unreadable) {
            builder.leaveOut();
        }
    }

    private void follow(List<Step> steps, @Nullable Mark toMove, String key) {
        if (toMove != null && steps.size() == 1 && steps.get(0) instanceof Step.Play step && step.mark() == toMove) {
            Move move = step.cell() == null ? new Move.Pass() : new Move.Place(step.cell());
            movesRead.put(key, new MoveBy(toMove, move));
            builder.play(move);
        } else if (!steps.stream().allMatch(step -> step instanceof Step.Turn turn && turn.mark() == toMove)) {
            builder.leaveOut();
        }
    }
}
