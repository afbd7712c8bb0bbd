package tictactoe.app.study;

import java.util.List;
import tictactoe.app.Command;
import tictactoe.app.Feature;
import tictactoe.app.Markers;
import tictactoe.app.Narrator;
import tictactoe.app.Session;
import tictactoe.game.Round;
import tictactoe.rules.Game;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** {@code replay}: the game move by move, with its marks numbered. */
public record StudyCommands(Session session) implements Feature {
    @Override
    public List<Command> commands() {
        return List.of(Command.of("replay", this::replay));
    }

    private void replay() {
        Round round = session.mode().round();
        List<Game> turns = round.game().turns();
        if (turns.isEmpty()) {
            session.say(session.messages("game").get("refusal.no_moves"));
        } else if (session.view().style() == Style.LIVE) {
            session.push(new StudyMode(session, round.tree().current().path().get(1)));
        } else {
            for (Game turn : turns) {
                session.say(StudyMode.caption(session, turn, turns.size()));
                session.show(
                        Message.diagram(turn, Markers.ofMoves(turn.turns())).only(Style.PLAIN));
            }
            if (round.game().isOver()) {
                session.say(new Narrator(session).result(round));
            }
        }
    }
}
