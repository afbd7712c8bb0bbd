package tictactoe.features.coach;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tictactoe.core.loop.Session;
import tictactoe.features.live.screen.Marker;
import tictactoe.lib.coach.ThreatCell;
import tictactoe.lib.coach.TwistThreat;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** Both sides' threats in the position on show: as lines, as a marker on each cell, and as a legend for the markers. */
record ThreatReport(List<String> lines, Map<Cell, Marker> markers, List<String> legend) {
    /** The side to move comes first, so where both sides threaten one cell, it has the marker. */
    static ThreatReport of(Session session) {
        if (session.game().isOver()) {
            return new ThreatReport(List.of(), Map.of(), List.of());
        }
        return session.game().rule().isTwist()
                ? ofTwist(session)
                : ofLines(new Phrases(session), session.game().board());
    }

    /** What to say if it has no lines. */
    static String noneKey(Session session) {
        if (session.game().rule().isTwist()) {
            return "coach.twist.threats.none";
        }
        return new Phrases(session).isGomoku() ? "coach.threats.none.gomoku" : "coach.threats.none";
    }

    /** Fours, open threes and forks, with a line for each side. */
    private static ThreatReport ofLines(Phrases phrases, Board board) {
        List<ThreatCell> threats = ThreatCell.on(board);
        Map<Cell, Marker> markers = new LinkedHashMap<>();
        Set<String> legend = new LinkedHashSet<>();
        for (ThreatCell threat : threats) {
            String signs = switch (threat.kind()) {
                case FOUR -> "!!";
                case OPEN_THREE -> "!";
                case FORK -> "+";
            };
            Marker marker = new Marker.Threat(threat.mark(), signs);
            if (markers.putIfAbsent(threat.cell(), marker) == null) {
                legend.add(phrases.about("coach.threats.sign", threat.kind(), marker.text(), threat.mark()));
            }
        }
        // The cells that belong to one four or one three are named together.
        Stream<String> lines = groups(threats, ThreatCell::mark)
                .map(own -> phrases.text(
                        "coach.threats.of",
                        own.get(0).mark(),
                        groups(own, threat -> List.of(threat.kind(), threat.identity(board)))
                                .map(together -> words(phrases, board, together))
                                .collect(Collectors.joining(phrases.text("coach.semicolon")))));
        return new ThreatReport(lines.toList(), markers, List.copyOf(legend));
    }

    private static String words(Phrases phrases, Board board, List<ThreatCell> together) {
        ThreatCell first = together.get(0);
        String cells = phrases.list(together.stream().map(threat -> phrases.cell(threat.cell())));
        if (first.kind() == ThreatCell.Kind.FORK) {
            return phrases.text("coach.threat.fork", cells, phrases.shapes(first.lines()));
        }
        String words = phrases.about(
                phrases.isGomoku() ? "coach.threat.gomoku" : "coach.threat",
                first.kind(),
                phrases.place(first.lines().get(0)),
                cells);
        return together.stream()
                .filter(threat -> threat.cannotBeBlocked(board))
                .findFirst()
                .map(threat -> phrases.text("coach.threat.forbidden", words, phrases.cell(threat.cell())))
                .orElse(words);
    }

    /** With a line for each side and kind of threat. */
    private static ThreatReport ofTwist(Session session) {
        List<TwistThreat> threats = TwistThreat.on(session.game().board());
        Map<Cell, Marker> markers = new LinkedHashMap<>();
        for (TwistThreat threat : threats) {
            String signs = switch (threat.kind()) {
                case WINS, WINS_ONCE_VANISHED -> "!!";
                case WINS_ONCE_FILLED, WINS_SMALL_BOARD -> "!";
                case LOSES -> "?";
            };
            markers.putIfAbsent(threat.cell(), new Marker.Threat(threat.mark(), signs));
        }
        Phrases phrases = new Phrases(session);
        Stream<String> lines = groups(threats, threat -> List.of(threat.mark(), threat.kind()))
                .map(alike -> phrases.about(
                        "coach.twist.threat",
                        alike.get(0).kind(),
                        alike.get(0).mark(),
                        phrases.list(
                                alike.stream().map(threat -> session.labels().cell(threat.cell())))));
        String own = session.presenter().key("threats");
        return new ThreatReport(
                lines.toList(),
                markers,
                List.of(session.text(session.language().has(own) ? own : "coach.twist.threats.legend")));
    }

    private static <T> Stream<List<T>> groups(List<T> all, Function<T, Object> key) {
        return all.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream();
    }
}
