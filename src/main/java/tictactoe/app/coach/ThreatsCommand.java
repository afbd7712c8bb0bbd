package tictactoe.app.coach;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Session;
import tictactoe.game.Credit;
import tictactoe.game.Round;
import tictactoe.rules.Game;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** {@code threats}. On the live board it is a switch, and the threats stay marked from move to move. */
public final class ThreatsCommand implements Feature {
    private final Session session;
    private boolean switchedOn;
    private @Nullable Game told;
    private @Nullable Round shownIn;

    public ThreatsCommand(Session session) {
        this.session = session;
    }

    @Override
    public List<Command> commands() {
        return List.of(Command.of("threats", this::threats));
    }

    private void threats() {
        boolean wasOn = switchedOn;
        switchedOn = !wasOn && session.view().style() == Style.LIVE;
        if (!wasOn) {
            told = session.game();
            shownIn = session.mode().round();
            noteHelp();
            new ThreatReport(session).show();
        }
        session.show(Message.text(new Phrases(session).get(switchedOn ? "threats.on" : "threats.off"))
                .only(Style.LIVE));
    }

    @Override
    public void beforeDrawing() {
        Round round = session.mode().round();
        // The markers would give a new puzzle's answer away.
        switchedOn &= round.equals(session.round()) || round.equals(shownIn);
        if (!switchedOn) {
            return;
        }
        noteHelp();
        ThreatReport report = new ThreatReport(session);
        if (!session.game().equals(told)
                && !round.computerToMove()
                && session.game().equals(round.game())) {
            report.sayLines();
        }
        report.showMarkers();
        told = session.game();
    }

    private void noteHelp() {
        if (session.game().board().markCount() > 0) {
            session.mode().round().limitCredit(Credit.AIDED);
        }
    }
}
