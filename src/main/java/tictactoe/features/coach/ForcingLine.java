package tictactoe.features.coach;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.Markers;
import tictactoe.lib.coach.Advice;
import tictactoe.lib.engine.Value;
import tictactoe.rules.Cell;

/** How a proved win goes on. Plain output has its first moves as text, and all of them as numbered marks. */
record ForcingLine(Phrases phrases, Advice advice) {
    private static final int MAX_AS_TEXT = 5;

    /** On the classic board the text always holds the whole line. */
    private static final int CLASSIC_CELLS = 9;

    /** A line of one move says no more than its reason. */
    boolean exists() {
        return advice.line().size() > 1;
    }

    /** Whether it is worth a board of its own. */
    boolean needsABoard() {
        return exists() && advice.board().rules().cellCount() > CLASSIC_CELLS;
    }

    /** What the live board says in place of the line. */
    Optional<String> offer() {
        return exists() ? Optional.of(phrases.text("coach.line.offer", length())) : Optional.empty();
    }

    List<String> text() {
        List<String> text = new ArrayList<>();
        if (exists()) {
            List<Cell> line = advice.line();
            String moves = phrases.moves(advice.mover(), line.subList(0, Math.min(MAX_AS_TEXT, line.size())));
            text.add(phrases.text(line.size() > MAX_AS_TEXT ? "coach.line.long" : "coach.line", moves, length()));
            advice.forbiddenDefence()
                    .ifPresent(cell -> text.add(phrases.text("coach.line.forbidden", phrases.cell(cell))));
        }
        return text;
    }

    private String length() {
        Value.Win win = requireNonNull(advice.win());
        return phrases.text(win.shortest() ? "coach.line.moves" : "coach.line.moves_at_most", win.moves());
    }

    Map<Cell, Marker> markers() {
        return Markers.ofLine(advice.board(), advice.line());
    }
}
