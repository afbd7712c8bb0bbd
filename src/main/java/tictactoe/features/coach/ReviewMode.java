package tictactoe.features.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.Shortcut;
import tictactoe.features.live.screen.StepMode;
import tictactoe.lib.coach.Review.Finding;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** A review on the live board: the position before each mistake. A move there goes on from it, as after {@code retry}. */
final class ReviewMode extends StepMode {
    private final ReviewCommands commands;
    private final ReviewReport report;
    private final List<Finding> findings;
    private int index;

    /** It opens on the turning point, or else on the player's first mistake. The review must have a finding. */
    ReviewMode(Session session, ReviewCommands commands, ReviewReport report) {
        super(session, "live.review");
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
            footer.add(new Shortcut(new Input.Line("why"), phrases.text("coach.review.key.why")));
        }
        footer.add(new Shortcut(new Input.Line("retry"), phrases.text("coach.review.key.retry")));
        return screen.asking(phrases.text("coach.review.prompt", index + 1, findings.size()), footer);
    }

    @Override
    public List<Command> commands() {
        return List.of(Command.of("coach.command.why", Effect.SHOWS, this::why));
    }

    private void why() {
        if (shown().win().line().size() > 1) {
            LineMode.open(session, shown().winStart(), shown().win().line());
        } else {
            session.say("coach.why.no_line");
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
        if (round().personsTurnAt(game()).isEmpty()
                || session.hasRemoteOpponent()
                || !round().equals(session.table().round())) {
            session.say("coach.review.no_move");
        } else {
            commands.goOnFrom(game());
            session.mode().play(cells);
        }
    }
}
