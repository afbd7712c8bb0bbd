package tictactoe.console.coaching;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.coach.Advice;
import tictactoe.coach.Review.Finding;
import tictactoe.console.view.Slide;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** One mistake: what it cost, what was better, and the win that it missed or allowed. */
final class FindingSlide {
    private final Phrases phrases;
    private final Finding finding;
    private final Advice better;

    FindingSlide(Phrases phrases, Finding finding) {
        this.phrases = phrases;
        this.finding = finding;
        better = finding.better();
    }

    /** The board shows one line: the missed win from before the move, or else the opponent's from after it. */
    Slide of(List<String> footer, @Nullable Game branch) {
        List<String> text = new ArrayList<>(List.of(mistake(), instead()));
        ForcingLine line = new ForcingLine(phrases, better);
        Game shown = line.needsABoard() ? finding.before() : finding.after();
        text.addAll(line.text());
        Advice punishment = finding.punishment();
        if (punishment != null && !line.needsABoard()) {
            line = new ForcingLine(phrases, punishment);
            text.add(phrases.get(
                    "review.punishment",
                    punishment.mover(),
                    phrases.cell(punishment.move()),
                    phrases.reason(punishment.board(), punishment.move())));
            text.addAll(line.text());
        }
        text.addAll(footer);

        Map<Cell, String> signs = Numbers.starring(better.move(), line.needsABoard() ? line.signs() : Map.of());
        if (shown.moveNumber() < finding.number()) {
            finding.after().lastMove().ifPresent(played -> signs.putIfAbsent(played, " ? "));
        }
        return new Slide(String.join("\n", text), shown, signs, branch, line.steps(shown, branch));
    }

    private String mistake() {
        return phrases.get(
                finding.turningPoint() ? "review.turning_point" : "review.mistake",
                finding.number(),
                phrases.lastMove(finding.after()),
                phrases.about(
                        "fault",
                        finding.fault(),
                        Math.round(100 * finding.chanceBefore()),
                        Math.round(100 * finding.chanceAfter())));
    }

    private String instead() {
        return phrases.get(
                better.proved() == null ? "review.instead.guess" : "review.instead",
                phrases.cell(better.move()),
                phrases.reason(better.board(), better.move()));
    }
}
