package tictactoe.features.live.frame;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tictactoe.core.board.Notation;
import tictactoe.features.live.frame.RulePainter.Canvas;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Paints a board with its labels, or as much of it as fits. It remembers how far such a board has scrolled. */
final class BoardPainter {
    private @Nullable Cell topLeft;
    private @Nullable Cell lastMoveSeen;

    void paint(Frame frame, Area area, BoardStyle style, Scene scene) {
        BoardScale scale = style.scale();
        Rules rules = scene.rules();
        int rows = Layout.clamp(scale.rowsWithin(area.height()), 0, rules.rows());
        int columns = Layout.clamp(scale.columnsWithin(area.width()), 0, rules.columns());
        if (rows == 0 || columns == 0) {
            return;
        }
        Cell first = scroll(scene, rows, columns);
        Area cells = scale.cells(area, rows, columns);
        Map<Cell, Area> places = new LinkedHashMap<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                places.put(new Cell(first.row() + row, first.column() + column), scale.cell(cells, row, column));
            }
        }
        Canvas canvas = new Canvas(frame, style, scene, cells, places);
        frame.fill(area, style.surface());
        paintLabels(canvas, first);
        style.paintBackground(canvas);
        places.forEach((cell, place) -> {
            style.paintCell(frame, place, CellContent.of(scene, cell));
            canvas.pointAt(place, cell);
        });
        RulePainter.of(scene.screen()).paint(canvas);
        CellOverlay overlay = new CellOverlay(style);
        places.forEach((cell, place) -> overlay.paint(frame, place, CellContent.of(scene, cell)));
    }

    private static void paintLabels(Canvas canvas, Cell first) {
        Notation notation = canvas.scene().screen().notation();
        BoardStyle style = canvas.style();
        canvas.places().forEach((cell, place) -> {
            if (cell.column() == first.column()) {
                int end = place.x() - Math.min(1, style.scale().columnGap());
                String label = notation.rowLabel(cell.row(), canvas.scene().rules());
                canvas.frame().writeBefore(end, place.middleLine(), label, style.surface());
            }
            if (cell.row() == first.row()) {
                int end = place.x() + place.width() / 2 + 1;
                int line = place.y() - style.scale().rim() - 1;
                canvas.frame().writeBefore(end, line, notation.columnLabel(cell.column()), style.surface());
            }
        });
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
