package tictactoe.features.coach;

import java.util.Map;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.features.live.screen.Markers;
import tictactoe.lib.coach.Advice;
import tictactoe.rules.Game;
import tictactoe.rules.Outcome;

/** {@code hint}: a move, its reason, and how sure the coach is. */
record HintReport(Session session, Advice advice) {
    /** The live board marks one move, and leaves its forcing line to {@code why}. */
    void show() {
        Phrases phrases = new Phrases(session);
        ForcingLine line = new ForcingLine(phrases, advice);
        Game game = session.game();
        session.say(
                "coach.hint",
                phrases.cell(advice.move()),
                phrases.reason(advice.board(), advice.move()),
                certainty(phrases));
        session.show(
                Message.diagram(game, Markers.starring(advice.move(), Map.of())).only(Style.LIVE));
        line.offer().ifPresent(offer -> session.show(Message.text(offer).only(Style.LIVE)));
        line.text().forEach(text -> session.show(Message.text(text).except(Style.LIVE)));
        if (line.needsABoard()) {
            session.show(Message.diagram(game, Markers.starring(advice.move(), line.markers()))
                    .only(Style.PLAIN));
        }
    }

    private String certainty(Phrases phrases) {
        Outcome proved = advice.proved();
        if (proved == null) {
            return phrases.text("coach.hint.guess");
        }
        String result = phrases.about("coach.hint", proved);
        if (proved == Outcome.winFor(advice.mover().opponent())) {
            return phrases.text("coach.hint.lost", result);
        }
        return advice.onlyMove() ? phrases.text("coach.hint.only_move", result) : result;
    }
}
