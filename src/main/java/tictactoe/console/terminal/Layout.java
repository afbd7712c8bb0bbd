package tictactoe.console.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jspecify.annotations.Nullable;
import tictactoe.console.view.BoardText;
import tictactoe.console.view.BoardText.Window;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/**
 * Fits a scene into the window. The board is ruled if that fits, else compact, and scrolls if it must. Text goes under
 * it if there is room, else beside it.
 */
final class Layout {
    /** Kept free for news, so that the board and the prompt stay put from move to move. */
    private static final int NEWS_LINES = 2;

    private static final int GUTTER = 2;
    private static final int NARROWEST_FOR_FACTS = 16;
    private static final int NARROWEST_FOR_NEWS = 24;
    private static final int FEWEST_BOARD_LINES = 4;

    /** Where the text goes around a board of one style, and whether the whole board then fits. */
    private record Plan(BoardText board, List<String> beside, List<String> under, boolean fits) {}

    private final Palette palette;
    private @Nullable BoardText board;
    private Window window = new Window(new Cell(1, 1), 0, 0);
    private @Nullable Cell lastMoveSeen;
    private boolean crowded;

    Layout(Palette palette) {
        this.palette = palette;
    }

    /** At most {@code height} lines, none wider than {@code width}. */
    List<AttributedString> lines(Scene scene, int width, int height) {
        Rules rules = scene.game().rules();
        BoardText ruled = new BoardText(rules, true);
        BoardText style = plan(ruled, scene, List.of(), width, height).fits() ? ruled : new BoardText(rules, false);
        Plan plan = plan(style, scene, scene.news(), width, height);
        List<String> under = plan.under();
        int room = Math.max(0, height - Math.min(FEWEST_BOARD_LINES, height / 2 + 1));
        under = under.subList(Math.max(0, under.size() - room), under.size());
        board = style;
        scroll(
                scene,
                Math.max(1, Math.min(rules.rows(), style.rowsWithin(height - under.size()))),
                Math.max(1, Math.min(rules.columns(), style.columnsWithin(width))));
        crowded = !plan.fits() && Wrapping.wrap(scene.news(), width).size() > NEWS_LINES;

        List<AttributedString> lines = new ArrayList<>();
        for (String line : style.lines(window, cell -> palette.paint(style, scene, cell))) {
            AttributedStringBuilder joined = new AttributedStringBuilder().ansiAppend(line);
            if (lines.size() < plan.beside().size()
                    && !plan.beside().get(lines.size()).isEmpty()) {
                joined.append(" ".repeat(style.width(rules.columns()) + GUTTER - joined.length()));
                joined.append(plan.beside().get(lines.size()));
            }
            lines.add(joined.toAttributedString().columnSubSequence(0, width));
        }
        for (String line : under) {
            lines.add(new AttributedString(line));
        }
        return lines.subList(0, Math.min(lines.size(), height));
    }

    private static Plan plan(BoardText board, Scene scene, List<String> news, int width, int height) {
        Rules rules = scene.game().rules();
        int boardLines = board.height(rules.rows());
        int spareLines = height - boardLines;
        int side = width - board.width(rules.columns()) - GUTTER;
        boolean wideEnough = side + GUTTER >= 0;
        List<String> facts = Wrapping.wrap(scene.facts(), width);
        List<String> under = Wrapping.wrap(news, width);
        while (under.size() < NEWS_LINES) {
            under.add("");
        }
        List<String> beside =
                side < NARROWEST_FOR_FACTS ? List.of() : Wrapping.wrap(Wrapping.clauses(scene.facts()), side);
        if (facts.size() + NEWS_LINES + 1 < spareLines
                || beside.isEmpty()
                || beside.size() > Math.min(boardLines, height - NEWS_LINES)) {
            under.addAll(0, facts);
            if (under.size() < spareLines) {
                under.add(0, "");
            }
            return new Plan(board, List.of(), under, wideEnough && under.size() <= spareLines);
        }
        if (under.size() > spareLines && side >= NARROWEST_FOR_NEWS) {
            List<String> all = new ArrayList<>(beside);
            all.add("");
            all.addAll(Wrapping.wrap(news, side));
            if (all.size() <= Math.min(boardLines, height)) {
                return new Plan(board, all, List.of(), spareLines >= 0);
            }
        }
        return new Plan(board, beside, under, under.size() <= spareLines);
    }

    /** Moves the window as little as shows a new last move, then a sign, and above all the cursor. */
    private void scroll(Scene scene, int rows, int columns) {
        Rules rules = scene.game().rules();
        Cell lastMove = scene.game().lastMove().orElse(null);
        Cell first = window.rows() == 0
                ? new Cell(rules.centre().row() - rows / 2, rules.centre().column() - columns / 2)
                : window.first();
        boolean follow = scene.cursor() == null || !Objects.equals(lastMove, lastMoveSeen);
        Cell signed = scene.signs().keySet().stream().findFirst().orElse(null);
        for (Cell wanted : Arrays.asList(follow ? lastMove : null, signed, scene.cursor())) {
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

    /** Whether long news took room from the board in the lines last made. */
    boolean isCrowded() {
        return crowded;
    }

    /** The cell at a place in the lines last made, counted from 0, or null. */
    @Nullable
    Cell cellAt(int line, int column) {
        return board == null ? null : board.cellAt(window, line, column);
    }
}
