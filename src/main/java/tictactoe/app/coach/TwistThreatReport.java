package tictactoe.app.coach;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tictactoe.app.Session;
import tictactoe.coach.TwistThreat;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.text.Messages;
import tictactoe.ui.Marker;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** What {@code threats} says and marks in a twist. Under any other rule it has no lines and no markers. */
record TwistThreatReport(Session session, List<TwistThreat> threats) {
    static TwistThreatReport of(Session session) {
        Game game = session.game();
        return new TwistThreatReport(
                session, game.rule().isTwist() && !game.isOver() ? TwistThreat.on(game.board()) : List.of());
    }

    void show() {
        if (threats.isEmpty()) {
            session.say(messages().get("threats.none"));
            return;
        }
        lines().forEach(session::say);
        session.show(Message.diagram(session.game(), markers()).except(Style.WORDS));
        session.show(Message.text(
                        messages().get("threats.legend." + session.game().rule().id()))
                .except(Style.WORDS));
    }

    /** A line for each side and kind of threat. */
    List<String> lines() {
        Phrases phrases = new Phrases(session);
        return threats.stream()
                .collect(Collectors.groupingBy(
                        threat -> List.of(threat.mark(), threat.kind()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(alike -> messages()
                        .about(
                                "threat",
                                alike.get(0).kind(),
                                alike.get(0).mark(),
                                phrases.list(alike.stream().map(threat -> phrases.cell(threat.cell())))))
                .toList();
    }

    /** Where both sides threaten one cell, the side to move has the marker. */
    Map<Cell, Marker> markers() {
        Map<Cell, Marker> markers = new LinkedHashMap<>();
        for (TwistThreat threat : threats) {
            String signs = switch (threat.kind()) {
                case WINS, WINS_ONCE_VANISHED -> "!!";
                case WINS_ONCE_FILLED, WINS_SMALL_BOARD -> "!";
                case LOSES -> "?";
            };
            markers.putIfAbsent(threat.cell(), new Marker.Threat(threat.mark(), signs));
        }
        return markers;
    }

    private Messages messages() {
        return session.messages("twists");
    }
}
