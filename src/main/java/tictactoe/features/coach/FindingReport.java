package tictactoe.features.coach;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.Markers;
import tictactoe.lib.coach.Advice;
import tictactoe.lib.coach.Review.Fault;
import tictactoe.lib.coach.Review.Finding;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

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
        session.print(mistake());
        session.print(instead());
        missed.text().forEach(session::print);
        punishment().ifPresent(text -> {
            session.print(text);
            shown.text().forEach(session::print);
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
                "coach.fault",
                finding.fault(),
                Math.round(100 * finding.chanceBefore()),
                Math.round(100 * finding.chanceAfter()));
        return phrases.text(
                finding.turningPoint() ? "coach.review.turning_point" : "coach.review.mistake",
                finding.number(),
                finding.isChoice()
                        ? phrases.text("coach.review.choice", finding.mover())
                        : phrases.lastMove(finding.after()),
                fault);
    }

    private String instead() {
        Advice better = finding.better();
        if (finding.isChoice()) {
            return phrases.text(
                    finding.shouldHaveSwapped() ? "coach.review.instead.swap" : "coach.review.instead.keep",
                    phrases.cell(better.move()));
        }
        if (finding.fault() == Fault.LAID_AN_UNEVEN_OPENING) {
            return phrases.text("coach.review.instead.even", phrases.cell(better.move()));
        }
        return phrases.text(
                better.proved() == null ? "coach.review.instead.guess" : "coach.review.instead",
                phrases.cell(better.move()),
                phrases.reason(better.board(), better.move()));
    }

    private Optional<String> punishment() {
        return Optional.of(win())
                .filter(win -> !win.equals(finding.better()))
                .map(win -> phrases.text(
                        "coach.review.punishment",
                        win.mover(),
                        phrases.cell(win.move()),
                        phrases.reason(win.board(), win.move())));
    }
}
