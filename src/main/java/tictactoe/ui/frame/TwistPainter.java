package tictactoe.ui.frame;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Map;
import org.jline.utils.AttributedStyle;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Gravity;
import tictactoe.rules.Mark;
import tictactoe.rules.Ultimate;

/**
 * Shows a twist's rule on a painted board: where a mark will fall, or which one vanishes next.
 *
 * @param places where each visible cell is
 */
record TwistPainter(Frame frame, BoardScale scale, BoardStyle style, Scene scene, Map<Cell, Area> places) {
    void paint() {
        Board board = scene.game().board();
        if (board.rule() instanceof Ultimate) {
            new UltimatePainter(frame, scale, style, scene, places).paint();
        } else if (board.rule() instanceof Gravity && !scene.game().isOver()) {
            board.legalCells().stream().filter(places::containsKey).forEach(this::paintLanding);
        } else if (!scene.game().isOver()) {
            board.nextToVanish().filter(places::containsKey).ifPresent(this::paintFading);
        }
    }

    private void paintLanding(Cell cell) {
        frame.writeCentred(requireNonNull(places.get(cell)), "v", style.surface());
    }

    /** In small letters, which do not melt into solid strokes. */
    private void paintFading(Cell cell) {
        Area area = requireNonNull(places.get(cell));
        Mark mark = requireNonNull(scene.game().board().at(cell));
        String letter = mark.name().toLowerCase(Locale.ROOT);
        Palette palette = style.palette();
        AttributedStyle ink = palette.style(style.colourOf(mark), Colour.CARD);
        frame.fill(area, style.surface());
        if (area.height() == 1) {
            frame.writeCentred(area, letter, ink);
        } else {
            LargeMark.paint(frame, area, mark, letter, ink);
        }
    }
}
