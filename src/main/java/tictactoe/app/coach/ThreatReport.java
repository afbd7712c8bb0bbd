package tictactoe.app.coach;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tictactoe.app.Session;
import tictactoe.coach.ThreatCell;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.ui.Marker;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** {@code threats}: both sides' fours, open threes and forks, as a line for each side and a marker on each cell. */
final class ThreatReport {
    private final Session session;
    private final Phrases phrases;
    private final List<ThreatCell> dangers;

    ThreatReport(Session session) {
        this.session = session;
        phrases = new Phrases(session);
        dangers = session.game().isOver() || session.game().rule().isTwist()
                ? List.of()
                : ThreatCell.on(session.game().board());
    }

    void show() {
        if (session.game().rule().isTwist()) {
            TwistThreatReport.of(session).show();
            return;
        }
        if (dangers.isEmpty()) {
            session.say(none());
            return;
        }
        sayLines();
        showMarkers();
        explainMarkers();
    }

    /** A line for each kind of marker on the board. */
    private void explainMarkers() {
        Map<Cell, Marker> markers = markers();
        dangers.stream()
                .filter(danger -> marker(danger).equals(markers.get(danger.cell())))
                .map(danger -> phrases.about(
                        "threats.sign", danger.kind(), marker(danger).text(), danger.mark()))
                .distinct()
                .forEach(line -> session.show(Message.text(line).except(Style.WORDS)));
    }

    void sayLines() {
        TwistThreatReport.of(session).lines().forEach(session::say);
        dangers.stream().map(ThreatCell::mark).distinct().map(this::line).forEach(session::say);
    }

    void showMarkers() {
        session.show(Message.diagram(session.game(), markers()).except(Style.WORDS));
    }

    private String none() {
        return phrases.get(phrases.isGomoku() ? "threats.none.gomoku" : "threats.none");
    }

    /** The cells that belong to one four or one three are named together. */
    private String line(Mark mark) {
        Map<List<Object>, List<ThreatCell>> threats = dangers.stream()
                .filter(danger -> danger.mark() == mark)
                .collect(Collectors.groupingBy(
                        danger -> List.of(
                                danger.kind(), danger.identity(session.game().board())),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return phrases.get(
                "threats.of",
                mark,
                threats.values().stream().map(this::words).collect(Collectors.joining(phrases.get("semicolon"))));
    }

    private String words(List<ThreatCell> together) {
        ThreatCell first = together.get(0);
        String cells = phrases.list(together.stream().map(danger -> phrases.cell(danger.cell())));
        if (first.kind() == ThreatCell.Kind.FORK) {
            return phrases.get("threat.fork", cells, phrases.shapes(first.lines()));
        }
        String words = phrases.about(
                phrases.isGomoku() ? "threat.gomoku" : "threat",
                first.kind(),
                phrases.place(first.lines().get(0)),
                cells);
        return together.stream()
                .filter(danger -> danger.cannotBeBlocked(session.game().board()))
                .findFirst()
                .map(danger -> phrases.get("threat.forbidden", words, phrases.cell(danger.cell())))
                .orElse(words);
    }

    private Map<Cell, Marker> markers() {
        Map<Cell, Marker> markers =
                new LinkedHashMap<>(TwistThreatReport.of(session).markers());
        dangers.forEach(danger -> markers.putIfAbsent(danger.cell(), marker(danger)));
        return markers;
    }

    private static Marker marker(ThreatCell danger) {
        String signs = switch (danger.kind()) {
            case FOUR -> "!!";
            case OPEN_THREE -> "!";
            case FORK -> "+";
        };
        return new Marker.Threat(danger.mark(), signs);
    }
}
