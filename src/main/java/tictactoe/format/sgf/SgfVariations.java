package tictactoe.format.sgf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import tictactoe.format.transcript.InvalidFileException;
import tictactoe.format.transcript.Note;
import tictactoe.format.transcript.Step;
import tictactoe.format.transcript.Transcript;
import tictactoe.game.GameTree;
import tictactoe.game.Move;
import tictactoe.game.Node;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** Builds a game's tree: the main line, then the variations, which follow it in the file. */
final class SgfVariations {
    /** A node with its game. Where one is optional, empty means inside a branch that is being left out. */
    private record Position(Node node, Game game) {}

    private final Transcript.MainLine mainLine;
    private final GameTree tree;
    private final List<Node> mainNodes;
    private final Deque<Optional<Position>> forks = new ArrayDeque<>();
    private final List<Note> notes;

    SgfVariations(Transcript.MainLine mainLine, List<Note> notes) {
        this.mainLine = mainLine;
        this.tree = GameTree.of(mainLine.game());
        this.mainNodes = tree.end().path();
        this.notes = notes;
    }

    /** Reads the rest of the game from the parser, which has just passed the end of the main line. */
    GameTree read(SgfSteps main, SgfParser parser) throws InvalidFileException {
        main.forks().forEach(steps -> forks.push(onMainLine(steps)));
        Optional<Position> shown = main.shown().flatMap(this::onMainLine);
        Optional<Position> at = forks.pop();
        while (parser.inGame()) {
            SgfValue value = parser.next(SgfSteps.NAMES::contains);
            switch (value.name()) {
                case "(" -> forks.push(at);
                case ")" -> at = forks.pop();
                case SgfSteps.SHOWN -> shown = at;
                default -> {
                    at = at.flatMap(position -> follow(position, value));
                    if (at.isEmpty() && notes.stream().noneMatch(note -> note.kind() == Note.Kind.VARIATION_DROPPED)) {
                        notes.add(Note.of(
                                Note.Kind.VARIATION_DROPPED, value.span().shown(), value.line()));
                    }
                }
            }
        }
        shown.ifPresent(position -> tree.goTo(position.node()));
        return tree;
    }

    /** Empty among the set-up stones, and after an empty move that proved to be no pass. */
    private Optional<Position> onMainLine(int steps) {
        return mainLine.after(steps)
                .map(game -> new Position(mainNodes.get(game.moveNumber()), game))
                .filter(at -> at.game().moveNumber() == 0 || at.node().move().equals(Move.last(at.game())));
    }

    /** Empty if the value cannot be played there. A variation may not change the set-up, or skip a turn. */
    private Optional<Position> follow(Position from, SgfValue value) {
        Mark toMove = from.game().board().toMove();
        try {
            if (value.name().equals(SgfSteps.RESIGNS)) {
                return Optional.of(play(from, new Move.Resign(SgfSteps.loser(value))));
            }
            List<Step> steps = new SgfSteps(List.of(value), from.game().rules(), notes).steps();
            if (steps.size() == 1 && steps.get(0) instanceof Step.Play step && step.mark() == toMove) {
                return Optional.of(play(from, step.cell() == null ? new Move.Pass() : new Move.Place(step.cell())));
            }
            boolean changesNothing = steps.stream().allMatch(s -> s instanceof Step.Turn turn && turn.mark() == toMove);
            return changesNothing ? Optional.of(from) : Optional.empty();
        } catch (InvalidFileException | IllegalArgumentException unreadableOrIllegal) {
            return Optional.empty();
        }
    }

    private Position play(Position from, Move move) {
        Game game = move.playOn(from.game());
        return new Position(tree.add(from.node(), move), game);
    }
}
