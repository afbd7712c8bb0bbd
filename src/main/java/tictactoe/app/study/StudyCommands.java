package tictactoe.app.study;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.app.StepMode;
import tictactoe.app.Words;
import tictactoe.format.NumberText;
import tictactoe.format.TypedText;
import tictactoe.game.GameTree;
import tictactoe.game.Node;
import tictactoe.game.Round;
import tictactoe.game.Seats;
import tictactoe.rules.Mark;
import tictactoe.text.Messages;
import tictactoe.ui.Style;

/** The commands that open the study board, or act on the position that is shown. */
public final class StudyCommands implements Feature {
    private final Session session;
    private final StudyReport report;
    private @Nullable Round seen;

    public StudyCommands(Session session) {
        this.session = session;
        this.report = new StudyReport(session);
    }

    @Override
    public List<Command> commands() {
        return List.of(
                Command.of("replay", this::replay),
                Command.of("goto", Command.Argument.EXPECTED, this::goTo),
                Command.of("lines", () -> report.sayLines(shown())),
                Command.of("line", Command.Argument.EXPECTED, this::followLine),
                Command.of("note", Command.Argument.EXPECTED, this::note),
                Command.of("setup", () -> SetupMode.open(session)),
                Command.of(
                                "computer",
                                Command.Argument.EXPECTED,
                                typed -> ComputerSide.parse(session, typed).ifPresent(this::handOver))
                        .completedBy(start -> Words.complete(start, session.language(), ComputerSide.values())));
    }

    /** A file opens where it was left, also if that was on the study board, and shows that position's note. */
    @Override
    public void beforeDrawing() {
        if (!session.round().equals(seen)) {
            seen = session.round();
            GameTree tree = seen.tree();
            tree.studied().ifPresent(this::study);
            // Plain output has printed a studied position's note with its board.
            if (tree.studied().isEmpty() || session.view().style() == Style.LIVE) {
                report.note(tree.studied().orElse(tree.current())).forEach(session::say);
            }
        }
    }

    private GameTree tree() {
        return session.mode().round().tree();
    }

    private Node shown() {
        return tree().nodeOf(session.game());
    }

    private void study(Node node) {
        while (session.mode() instanceof StepMode && !(session.mode() instanceof StudyMode)) {
            session.pop();
        }
        if (session.mode() instanceof StudyMode study) {
            study.show(node);
        } else {
            StudyMode.open(session, node);
        }
    }

    /** The line that is on show, from the root to its last move. */
    private List<Node> line() {
        return session.mode() instanceof StudyMode study ? study.line() : tree().lineThrough(shown());
    }

    private void replay() {
        List<Node> line = line();
        if (line.size() == 1 && tree().root().children().isEmpty()) {
            session.say(session.messages("game").get("refusal.no_moves"));
        } else if (session.view().style() == Style.LIVE) {
            study(line.get(Math.min(1, line.size() - 1)));
        } else {
            report.printReplay(session.game(), shown().path());
        }
    }

    private void goTo(String argument) {
        List<Node> line = line();
        NumberText.parse(argument)
                .filter(number -> number < line.size())
                .ifPresentOrElse(number -> study(line.get(number)), () -> report.say("goto.which", line.size() - 1));
    }

    /** The live board marks the lines with letters, so a letter is taken too, and so is a line's label. */
    private void followLine(String argument) {
        List<Node> next = shown().continuations();
        String word = TypedText.fold(argument);
        Labels labels = new Labels(session.game(), shown());
        boolean isLetter = word.matches("[a-z]") && !labels.has(word);
        int number = isLetter
                ? word.charAt(0) - 'a' + 1
                : NumberText.parse(word).orElseGet(() -> labels.lineNumber(argument));
        if (number >= 1 && number <= next.size()) {
            study(next.get(number - 1));
        } else {
            report.say(next.isEmpty() ? "lines.none" : "line.which", next.size());
        }
    }

    /** A note is added to what is there, which may be someone else's. Only {@code note -} removes it. */
    private void note(String text) {
        Node node = shown();
        if (!text.isEmpty()) {
            String joined = (node.comment() + "\n" + Messages.harmless(text)).strip();
            session.mode().round().annotate(node, TypedText.fold(text).equals("-") ? "" : joined);
        }
        if (node.comment().isEmpty()) {
            report.say("note.none");
        }
        report.note(node).forEach(session::say);
    }

    /** On the study board the computer only answers moves that are tried. In a game it takes the seat. */
    private void handOver(ComputerSide side) {
        if (session.mode() instanceof StepMode) {
            study(shown());
        }
        if (session.mode() instanceof StudyMode study) {
            study.handOver(side);
        } else if (session.mode().round().equals(session.round())) {
            session.setSeats(
                    side.mark().map(mark -> Seats.of(1, mark.opponent())).orElse(Seats.of(2, Mark.X)));
            report.saySide(side);
        } else {
            report.say("computer.not_here");
        }
    }
}
