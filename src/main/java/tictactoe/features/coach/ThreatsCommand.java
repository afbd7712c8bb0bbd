package tictactoe.features.coach;

import org.jspecify.annotations.Nullable;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Command.Effect;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.rules.Game;

/** {@code threats}. On the live board it is a switch, and the threats stay marked from move to move. */
final class ThreatsCommand implements Listener {
    private final Session session;
    private boolean switchedOn;
    private @Nullable Game told;
    private @Nullable Round shownIn;

    ThreatsCommand(Session session) {
        this.session = session;
    }

    Command command() {
        return Command.of("coach.command.threats", Effect.HELPS, this::threats);
    }

    private void threats() {
        boolean wasOn = switchedOn;
        switchedOn = !wasOn && session.view().style() == Style.LIVE;
        if (!wasOn) {
            told = session.game();
            shownIn = session.round();
            show(ThreatReport.of(session));
        }
        session.show(Message.text(session.text(switchedOn ? "coach.threats.on" : "coach.threats.off"))
                .only(Style.LIVE));
    }

    private void show(ThreatReport report) {
        if (report.lines().isEmpty()) {
            session.say(ThreatReport.noneKey(session));
            return;
        }
        report.lines().forEach(session::print);
        session.show(Message.diagram(session.game(), report.markers()).except(Style.WORDS));
        report.legend().forEach(line -> session.show(Message.text(line).except(Style.WORDS)));
    }

    @Override
    public void awaitingInput() {
        Round round = session.round();
        // The markers would give a new puzzle's answer away.
        switchedOn &= round.equals(session.table().round()) || round.equals(shownIn);
        switchedOn &= !session.isHelpOff();
        if (!switchedOn) {
            return;
        }
        if (session.game().board().markCount() > 0) {
            session.modes().countHelp();
        }
        ThreatReport report = ThreatReport.of(session);
        if (!session.game().equals(told) && session.game().equals(round.game())) {
            report.lines().forEach(session::print);
        }
        session.show(Message.diagram(session.game(), report.markers()));
        told = session.game();
    }
}
