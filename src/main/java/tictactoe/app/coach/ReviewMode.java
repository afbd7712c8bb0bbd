package tictactoe.app.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.app.Command;
import tictactoe.app.Session;
import tictactoe.app.StepMode;
import tictactoe.coach.Review.Finding;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.ui.Input;
import tictactoe.ui.Screen;
import tictactoe.ui.Shortcut;

/** A review on the live board: the position before each mistake. A move there goes on from it, as after {@code retry}. */
final class ReviewMode extends StepMode {
    private final ReviewCommands commands;
    private final ReviewReport report;
    private final List<Finding> findings;
    private int index;

    /** It opens on the turning point, or else on the player's first mistake. The review must have a finding. */
    ReviewMode(Session session, ReviewCommands commands, ReviewReport report) {
        super(session, "review");
        this.commands = commands;
        this.report = report;
        this.findings = report.review().findings();
        show(findings.indexOf(findings.stream()
                .filter(Finding::turningPoint)
                .findFirst()
                .orElse(report.ownFirst().get(0))));
    }

    private void show(int next) {
        index = next;
        commands.setMistake(findings.get(index));
    }

    private FindingReport shown() {
        return new FindingReport(new Phrases(session), findings.get(index));
    }

    @Override
    public Game game() {
        return findings.get(index).before();
    }

    @Override
    public Screen screen() {
        Phrases phrases = new Phrases(session);
        List<String> caption = new ArrayList<>(shown().caption());
        caption.addAll(report.chart(findings.get(index).number()));
        Screen screen = screen(game(), shown().markers(), caption, index + 1, findings.size());
        List<Shortcut> footer = new ArrayList<>(screen.shortcuts());
        if (new ForcingLine(phrases, shown().win()).exists()) {
            footer.add(new Shortcut(new Input.Line("why"), phrases.get("review.key.why")));
        }
        footer.add(new Shortcut(new Input.Line("retry"), phrases.get("review.key.retry")));
        return screen.asking(phrases.get("review.prompt", index + 1, findings.size()), footer);
    }

    @Override
    public List<Command> commands() {
        return List.of(Command.of("why", this::why));
    }

    private void why() {
        if (shown().win().line().size() > 1) {
            LineMode.open(session, shown().winStart(), shown().win().line());
        } else {
            session.say(new Phrases(session).get("why.no_line"));
        }
    }

    @Override
    protected void step(Input.Key key) {
        show(moved(index, key, findings.size()));
    }

    @Override
    protected void leave() {
        super.leave();
        report.sayVerdict(Optional.of(findings.get(index)));
    }

    @Override
    public void play(List<Cell> cells) {
        if (!round().isPersonsTurn(game()) || !round().equals(session.round())) {
            session.say(new Phrases(session).get("review.no_move"));
        } else {
            commands.goOnFrom(game());
            session.mode().play(cells);
        }
    }
}
