package tictactoe.features.live.frame;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tictactoe.core.loop.Input;
import tictactoe.features.live.screen.Screen;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Paints a board with its labels, or as much of it as fits. It remembers how far such a board has scrolled. */
final class BoardPainter {
    private final Palette palette;
    private @Nullable Cell topLeft;
    private @Nullable Cell lastMoveSeen;

    BoardPainter(Palette palette) {
        this.palette = palette;
    }

    void paint(Frame frame, Area area, BoardScale scale, Scene scene) {
        Rules rules = scene.rules();
        Screen screen = scene.screen();
        int rows = Layout.clamp(scale.rowsWithin(area.height()), 0, rules.rows());
        int columns = Layout.clamp(scale.columnsWithin(area.width()), 0, rules.columns());
        if (rows == 0 || columns == 0) {
            return;
        }
        Cell first = scroll(scene, rows, columns);
        Area cells = new Area(
                area.x() + BoardScale.LABEL_WIDTH,
                area.y() + 1,
                scale.width(columns) - BoardScale.LABEL_WIDTH,
                scale.height(rows) - 1);
        BoardStyle style = scale.style(palette, rules);
        CellOverlay overlay = new CellOverlay(palette, scale, style);
        frame.fill(area, style.surface());
        style.paintLines(frame, cells);
        Map<Cell, Area> places = new LinkedHashMap<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                Cell cell = new Cell(first.row() + row, first.column() + column);
                Area place = scale.cell(cells, row, column);
                places.put(cell, place);
                style.paintCell(frame, place, CellContent.of(scene, cell));
                if (screen.acceptsCells()) {
                    Cell meant = RulePainter.of(screen).pointedAt(scene.game().board(), cell);
                    frame.onClick(place, new Input.Line(screen.notation().write(meant, rules)));
                }
                if (column == 0) {
                    String label = screen.notation().rowLabel(cell.row(), rules);
                    frame.write(
                            cells.x() - (scale.ruled() ? 1 : 0) - label.length(),
                            place.middleLine(),
                            label,
                            style.surface());
                }
                if (row == 0) {
                    String label = screen.notation().columnLabel(cell.column());
                    frame.write(place.x() + place.width() / 2 + 1 - label.length(), area.y(), label, style.surface());
                }
            }
        }
        RulePainter.of(screen).paint(new RulePainter.Canvas(frame, scale, style, scene, places));
        places.forEach((cell, place) -> overlay.paint(frame, place, CellContent.of(scene, cell)));
    }

    /** Scrolls as little as shows a new last move, then a marker, and above all the cursor. */
    private Cell scroll(Scene scene, int rows, int columns) {
        Rules rules = scene.rules();
        Cell lastMove = scene.game().lastMove().orElse(null);
        Cell cursor = scene.screen().hasCursor() ? scene.cursor() : null;
        Cell marked = scene.markers().keySet().stream().findFirst().orElse(null);
        boolean follow = cursor == null || !Objects.equals(lastMove, lastMoveSeen);
        Cell first = requireNonNullElse(
                topLeft,
                new Cell(rules.centre().row() - rows / 2, rules.centre().column() - columns / 2));
        for (Cell wanted : Arrays.asList(follow ? lastMove : null, marked, cursor)) {
            if (wanted != null) {
                first = new Cell(
                        Layout.clamp(first.row(), wanted.row() - rows + 1, wanted.row()),
                        Layout.clamp(first.column(), wanted.column() - columns + 1, wanted.column()));
            }
        }
        lastMoveSeen = lastMove;
        topLeft = new Cell(
                Layout.clamp(first.row(), 1, rules.rows() - rows + 1),
                Layout.clamp(first.column(), 1, rules.columns() - columns + 1));
        return topLeft;
    }
}
