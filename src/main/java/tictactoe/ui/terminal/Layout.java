package tictactoe.ui.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;
import tictactoe.ui.BoardText;
import tictactoe.ui.BoardText.Window;

/** Fits a scene into the window. A small board is ruled if that fits, any other is compact, and scrolls if it must. */
final class Layout {
    /** On a larger board the rules between the cells make diagonals hard to see. */
    private static final int LARGEST_RULED = 9;

    private static final int MIN_BOARD_LINES = 4;

    private final Palette palette;
    private final String more;
    private @Nullable BoardText board;
    private Window window = new Window(new Cell(1, 1), 0, 0);
    private @Nullable Cell lastMoveSeen;
    private boolean crowded;

    /** Takes the line that says how to see the next page of long messages. */
    Layout(Palette palette, String more) {
        this.palette = palette;
        this.more = more;
    }

    /** At most {@code height} lines, none wider than {@code width}. */
    List<AttributedString> lines(Scene scene, int width, int height) {
        Rules rules = scene.game().rules();
        BoardText ruled = new BoardText(rules, scene.notation(), true);
        BoardText style = rules.longerSide() <= LARGEST_RULED && new Margins(ruled, scene, width, height).holdThePanel()
                ? ruled
                : new BoardText(rules, scene.notation(), false);
        Margins.Text plan = new Margins(style, scene, width, height).fill(more);
        List<String> under = plan.under();
        int room = Math.max(0, height - Math.min(MIN_BOARD_LINES, height / 2 + 1));
        under = under.subList(Math.max(0, under.size() - room), under.size());
        board = style;
        scroll(
                scene,
                Math.max(1, Math.min(rules.rows(), style.rowsWithin(height - under.size()))),
                Math.max(1, Math.min(rules.columns(), style.columnsWithin(width))));
        crowded = window.rows() < rules.rows()
                && Wrapping.wrap(scene.messages(), width).size() > Margins.MESSAGE_LINES;

        List<AttributedString> lines = new ArrayList<>();
        for (String line : style.lines(window, cell -> palette.paint(style, scene, cell))) {
            AttributedStringBuilder joined = new AttributedStringBuilder().ansiAppend(line);
            if (lines.size() < plan.beside().size()
                    && !plan.beside().get(lines.size()).isEmpty()) {
                joined.append(" ".repeat(style.width(rules.columns()) + Margins.GUTTER - joined.length()));
                joined.append(plan.beside().get(lines.size()));
            }
            lines.add(joined.toAttributedString().columnSubSequence(0, width));
        }
        for (String line : under) {
            lines.add(new AttributedString(line).columnSubSequence(0, width));
        }
        return lines.subList(0, Math.min(lines.size(), height));
    }

    /** Moves the window as little as shows a new last move, then a marker, and above all the cursor. */
    private void scroll(Scene scene, int rows, int columns) {
        Rules rules = scene.game().rules();
        Cell lastMove = scene.game().lastMove().orElse(null);
        Cell first = window.rows() == 0
                ? new Cell(rules.centre().row() - rows / 2, rules.centre().column() - columns / 2)
                : window.first();
        boolean follow = scene.cursor() == null || !Objects.equals(lastMove, lastMoveSeen);
        Cell marked = scene.markers().keySet().stream().findFirst().orElse(null);
        for (Cell wanted : Arrays.asList(follow ? lastMove : null, marked, scene.cursor())) {
            if (wanted != null) {
                first = new Cell(
                        clamp(first.row(), wanted.row() - rows + 1, wanted.row()),
                        clamp(first.column(), wanted.column() - columns + 1, wanted.column()));
            }
        }
        lastMoveSeen = lastMove;
        window = new Window(
                new Cell(
                        clamp(first.row(), 1, rules.rows() - rows + 1),
                        clamp(first.column(), 1, rules.columns() - columns + 1)),
                rows,
                columns);
    }

    static int clamp(int value, int low, int high) {
        return Math.max(low, Math.min(high, value));
    }

    /** Whether long messages took room from the board in the lines last made. */
    boolean isCrowded() {
        return crowded;
    }

    /** The cell at a place in the lines last made, counted from 0, or null. */
    @Nullable
    Cell cellAt(int line, int column) {
        return board == null ? null : board.cellAt(window, line, column);
    }
}
