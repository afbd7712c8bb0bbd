package tictactoe.features.study;

import java.util.List;
import tictactoe.core.game.GameTree;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Argument;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.text.CommandException;
import tictactoe.core.text.NumberParser;
import tictactoe.core.text.Output;
import tictactoe.core.text.TypedText;
import tictactoe.core.text.Words;
import tictactoe.features.live.screen.StepMode;
import tictactoe.features.study.StudyMode.ComputerSide;
import tictactoe.rules.Mark;

/** The commands that open the study board, or act on the position that is shown. */
final class StudyCommands implements Listener {
    private final Session session;
    private final StudyReport report;
    private boolean roundIsNew = true;

    StudyCommands(Session session) {
        this.session = session;
        this.report = new StudyReport(session);
    }

    List<Command> commands() {
        return List.of(
                Command.of("study.command.replay", Effect.STUDIES, this::replay),
                Command.of("study.command.goto", Effect.STUDIES, Argument.EXPECTED, this::goTo),
                Command.of("study.command.lines", Effect.STUDIES, () -> report.sayLines(shown())),
                Command.of("study.command.line", Effect.STUDIES, Argument.EXPECTED, this::followLine),
                Command.of("study.command.note", Effect.CHANGES_GAME, Argument.EXPECTED, this::note),
                Command.of("study.command.setup", Effect.STUDIES, () -> PositionEditor.open(session)),
                Command.of("study.command.computer", Effect.SEATS, Argument.EXPECTED, this::handOver)
                        .completedBy(start ->
                                Words.complete(start, session.language(), "study.word", ComputerSide.values())));
    }

    @Override
    public void roundStarted() {
        roundIsNew = true;
    }

    /** A file opens where it was left, also if that was on the study board, and shows that position's note. */
    @Override
    public void roundChanged(Round round) {
        if (roundIsNew) {
            roundIsNew = false;
            GameTree tree = round.tree();
            tree.viewed().ifPresent(this::study);
            // Plain output has printed a studied position's note with its board.
            if (tree.viewed().isEmpty() || session.view().style() == Style.LIVE) {
                report.note(tree.viewed().orElse(tree.current())).forEach(session::print);
            }
        }
    }

    private GameTree tree() {
        return session.round().tree();
    }

    private Node shown() {
        return session.mode() instanceof StudyMode study ? study.node() : tree().nodeOf(session.game());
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
            session.say("core.refusal.no_moves");
        } else if (session.view().style() == Style.LIVE) {
            study(line.get(Math.min(1, line.size() - 1)));
        } else {
            report.printReplay(session.game(), shown().path());
        }
    }

    private void goTo(String argument) {
        List<Node> line = line();
        NumberParser.parse(argument)
                .filter(number -> number < line.size())
                .ifPresentOrElse(
                        number -> study(line.get(number)), () -> session.say("study.goto.which", line.size() - 1));
    }

    /** The live board marks the lines with letters, so a letter is taken too, and so is a line's label. */
    private void followLine(String argument) {
        List<Node> next = shown().continuations();
        String word = TypedText.normalize(argument);
        FileLabels labels = new FileLabels(session.game(), shown());
        boolean isLetter = word.matches("[a-z]") && !labels.has(word);
        int number = isLetter
                ? word.charAt(0) - 'a' + 1
                : NumberParser.parse(word).orElseGet(() -> labels.lineNumber(argument));
        if (number >= 1 && number <= next.size()) {
            study(next.get(number - 1));
        } else {
            session.say(next.isEmpty() ? "study.lines.none" : "study.line.which", next.size());
        }
    }

    /** A note is added to what is there, which may be someone else's. Only {@code note -} removes it. */
    private void note(String text) {
        Node node = shown();
        if (!text.isEmpty()) {
            String joined = (node.comment() + "\n" + Output.sanitize(text)).strip();
            session.round().annotate(node, TypedText.normalize(text).equals("-") ? "" : joined);
        }
        if (node.comment().isEmpty()) {
            session.say("study.note.none");
        }
        report.note(node).forEach(session::print);
    }

    /** On the study board the computer only answers moves that are tried. In a game it takes the seat. */
    private void handOver(String typed) throws CommandException {
        ComputerSide side = Words.parse("study.word", ComputerSide.values(), typed)
                .orElseThrow(() -> new CommandException("study.computer.which"));
        if (session.mode() instanceof StepMode) {
            study(shown());
        }
        if (session.mode() instanceof StudyMode study) {
            study.handOver(side);
        } else if (session.round().equals(session.table().round())) {
            session.table()
                    .setSeats(side.mark()
                            .map(mark -> Seats.of(1, mark.opponent()))
                            .orElse(Seats.of(2, Mark.X)));
            report.saySide(side);
        } else {
            session.say("study.computer.not_here");
        }
    }
}
