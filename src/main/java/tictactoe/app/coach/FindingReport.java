package tictactoe.app.coach;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.app.Markers;
import tictactoe.app.Session;
import tictactoe.coach.Advice;
import tictactoe.coach.Review.Fault;
import tictactoe.coach.Review.Finding;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.ui.Marker;
import tictactoe.ui.Message;
import tictactoe.ui.Style;

/** One mistake: what it cost, what was better, and the win that it missed or allowed. */
record FindingReport(Phrases phrases, Finding finding) {
    /** The missed win, if it needs a board of its own; else the opponent's win, if there is one. */
    Advice win() {
        Advice punishment = finding.punishment();
        return punishment == null || new ForcingLine(phrases, finding.better()).needsABoard()
                ? finding.better()
                : punishment;
    }

    /** The game from which {@link #win} starts. */
    Game winStart() {
        return win().equals(finding.better()) ? finding.before() : finding.after();
    }

    /** With the forcing lines as text, and one of them on a board. */
    void print(Session session) {
        ForcingLine missed = new ForcingLine(phrases, finding.better());
        ForcingLine shown = new ForcingLine(phrases, win());
        session.say(mistake());
        session.say(instead());
        missed.text().forEach(session::say);
        punishment().ifPresent(text -> {
            session.say(text);
            shown.text().forEach(session::say);
        });
        if (finding.isChoice()) {
            session.show(Message.diagram(finding.before(), markers()).only(Style.PLAIN));
            return;
        }
        Map<Cell, Marker> markers =
                Markers.starring(finding.better().move(), shown.needsABoard() ? shown.markers() : Map.of());
        if (missed.needsABoard()) {
            markers().forEach(markers::putIfAbsent);
        }
        session.show(Message.diagram(missed.needsABoard() ? finding.before() : finding.after(), markers)
                .only(Style.PLAIN));
    }

    /** The finding without its forcing lines. */
    List<String> sentences() {
        return Stream.concat(Stream.of(mistake(), instead()), punishment().stream())
                .toList();
    }

    /** For the live board. A large one has little room beside it, and leaves the opponent's win to {@code why}. */
    List<String> caption() {
        return new ForcingLine(phrases, win()).needsABoard() ? List.of(mistake(), instead()) : sentences();
    }

    /** For the board before the mistake: a star on the better move, and a question mark on the one that was played. */
    Map<Cell, Marker> markers() {
        if (finding.isChoice()) {
            return finding.shouldHaveSwapped()
                    ? Map.of()
                    : Markers.starring(finding.better().move(), Map.of());
        }
        Map<Cell, Marker> markers = Markers.starring(finding.better().move(), Map.of());
        finding.after().lastMove().ifPresent(played -> markers.putIfAbsent(played, Marker.Symbol.MISTAKE));
        return markers;
    }

    private String mistake() {
        String fault = phrases.about(
                "fault",
                finding.fault(),
                Math.round(100 * finding.chanceBefore()),
                Math.round(100 * finding.chanceAfter()));
        return phrases.get(
                finding.turningPoint() ? "review.turning_point" : "review.mistake",
                finding.number(),
                finding.isChoice() ? phrases.get("review.choice", finding.mover()) : phrases.lastMove(finding.after()),
                fault);
    }

    private String instead() {
        Advice better = finding.better();
        if (finding.isChoice()) {
            return phrases.get(
                    finding.shouldHaveSwapped() ? "review.instead.swap" : "review.instead.keep",
                    phrases.cell(better.move()));
        }
        if (finding.fault() == Fault.LAID_AN_UNEVEN_OPENING) {
            return phrases.get("review.instead.even", phrases.cell(better.move()));
        }
        return phrases.get(
                better.proved() == null ? "review.instead.guess" : "review.instead",
                phrases.cell(better.move()),
                phrases.reason(better.board(), better.move()));
    }

    private Optional<String> punishment() {
        return Optional.of(win())
                .filter(win -> !win.equals(finding.better()))
                .map(win -> phrases.get(
                        "review.punishment",
                        win.mover(),
                        phrases.cell(win.move()),
                        phrases.reason(win.board(), win.move())));
    }
}
