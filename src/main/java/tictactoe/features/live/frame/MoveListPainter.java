package tictactoe.features.live.frame;

import java.util.List;
import org.jline.utils.AttributedStyle;
import tictactoe.core.board.Labels;
import tictactoe.features.live.screen.Screen;
import tictactoe.features.live.screen.TextWidth;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;

/** Paints the latest moves that fit, numbered as a review numbers them. */
final class MoveListPainter {
    /** From this width on, both sides' moves stand on one line, unless their names are long. */
    private static final int TWO_COLUMNS = 24;

    private MoveListPainter() {}

    static void paint(Frame frame, Area area, Scene scene, Palette palette) {
        List<Game> turns = scene.game().turns();
        Rules rules = scene.rules();
        int widest = TextWidth.of("99. X " + name(new Cell(rules.rows(), rules.columns()), scene));
        int perLine = area.width() >= Math.max(TWO_COLUMNS, 2 * widest + 2) ? 2 : 1;
        int lines = (turns.size() + perLine - 1) / perLine;
        int first = Math.max(0, lines - Math.max(0, area.height())) * perLine;
        AttributedStyle faint = palette.style(Colour.FAINT_TEXT, Colour.CARD);
        AttributedStyle latest = palette.style(Colour.LIGHT, Colour.CARD).bold();
        for (int index = first; index < turns.size(); index++) {
            int x = area.x() + index % perLine * (area.width() / 2);
            int y = area.y() + (index - first) / perLine;
            x = frame.write(x, y, (index < 9 ? " " : "") + (index + 1) + ". ", faint);
            frame.write(x, y, text(turns.get(index), scene), index == turns.size() - 1 ? latest : faint);
        }
    }

    private static String text(Game turn, Scene scene) {
        return turn.board().toMove().opponent() + " " + name(turn.lastMove().orElse(Cell.PASS), scene);
    }

    private static String name(Cell cell, Scene scene) {
        Screen screen = scene.screen();
        return screen.presenter().moveName(cell, new Labels(screen.language(), screen.notation(), scene.rules()));
    }
}
