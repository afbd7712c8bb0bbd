package tictactoe.features.coach;

import java.util.LinkedHashMap;
import java.util.Map;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.features.live.screen.Marker;
import tictactoe.lib.coach.Analysis;
import tictactoe.lib.coach.Analysis.Option;
import tictactoe.lib.engine.Value;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** {@code analyse}: each move's value as a marker on its cell, and in plain output as a line too. */
final class AnalysisReport {
    private final Session session;
    private final Phrases phrases;

    AnalysisReport(Session session) {
        this.session = session;
        phrases = new Phrases(session);
    }

    void show(Analysis analysis) {
        Board board = session.game().board();
        Map<Cell, Marker> markers = new LinkedHashMap<>();
        for (Option option : analysis.options()) {
            String line = phrases.text("coach.option", phrases.cell(option.move()), words(option.value()));
            String explained = analysis.solved()
                    ? line
                    : phrases.text("coach.option.reason", line, phrases.reason(board, option.move()));
            session.show(Message.text(explained).except(Style.LIVE));
            markers.put(option.move(), marker(option.value()));
        }
        markers.remove(Cell.PASS);
        Option best = analysis.options().get(0);
        session.show(Message.text(phrases.text("coach.analysis.first", phrases.cell(best.move()), words(best.value())))
                .only(Style.LIVE));
        String legend =
                phrases.text(analysis.solved() ? "coach.analysis.solved" : "coach.analysis.best", board.toMove());
        session.show(Message.diagram(session.game(), markers).except(Style.WORDS));
        session.show(Message.text(legend).except(Style.WORDS));
        if (analysis.options().stream().map(Option::value).anyMatch(AnalysisReport::isBound)) {
            session.show(Message.text(phrases.text("coach.analysis.bounds")).only(Style.LIVE));
        }
    }

    private static boolean isBound(Value value) {
        return (value instanceof Value.Win win && !win.shortest())
                || (value instanceof Value.Loss loss && !loss.shortest());
    }

    private String words(Value value) {
        if (value instanceof Value.Win win) {
            return phrases.text(win.shortest() ? "coach.value.win" : "coach.value.win_within", win.moves());
        } else if (value instanceof Value.Loss loss) {
            return phrases.text(loss.shortest() ? "coach.value.loss" : "coach.value.loss_within", loss.moves());
        }
        return value instanceof Value.Chance chance
                ? phrases.text("coach.value.guess", chance.percent())
                : phrases.text("coach.value.draw");
    }

    private static Marker marker(Value value) {
        if (value instanceof Value.Win win) {
            return new Marker.Value(Marker.Value.Kind.WIN, win.moves());
        } else if (value instanceof Value.Loss loss) {
            return new Marker.Value(Marker.Value.Kind.LOSS, loss.moves());
        }
        return value instanceof Value.Chance chance
                ? new Marker.Value(Marker.Value.Kind.CHANCE, chance.percent())
                : new Marker.Value(Marker.Value.Kind.DRAW, 0);
    }
}
