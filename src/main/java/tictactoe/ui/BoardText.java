package tictactoe.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tictactoe.format.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Draws a board, or a part of one, as lines of text with labels. */
public final class BoardText {
    /** The part that is drawn: its top left cell and its extent. */
    public record Window(Cell first, int rows, int columns) {
        static Window whole(Rules rules) {
            return new Window(new Cell(1, 1), rules.rows(), rules.columns());
        }
    }

    private static final int CELL_WIDTH = 3;

    private final Rules rules;
    private final Notation notation;
    private final int labelWidth;
    private final boolean ruled;
    /** The columns or lines between two cells. */
    private final int gap;

    /** A board that is not ruled is compact: it has no lines between its cells, and a dot on each empty one. */
    public BoardText(Rules rules, Notation notation, boolean ruled) {
        this.rules = rules;
        this.notation = notation;
        this.labelWidth = rules.rows() > 9 ? 2 : 1;
        this.ruled = ruled;
        this.gap = ruled ? 1 : 0;
    }

    /** The whole ruled board, as plain output shows it. */
    static String of(Game game, Map<Cell, String> markers, Notation notation) {
        BoardText text = new BoardText(game.rules(), notation, true);
        return String.join("\n", text.lines(Window.whole(game.rules()), cell -> text.cell(game, markers, cell)));
    }

    /** A cell as three characters: its marker, {@code [X]} in a completed line, {@code (X)} for the last move. */
    public String cell(Game game, Map<Cell, String> markers, Cell cell) {
        if (markers.containsKey(cell)) {
            return markers.get(cell);
        }
        Mark mark = game.board().at(cell);
        if (mark == null) {
            return ruled ? "   " : " . ";
        }
        if (game.board().winningCells().contains(cell)) {
            return "[" + mark + "]";
        }
        return cell.equals(game.lastMove().orElse(null)) ? "(" + mark + ")" : " " + mark + " ";
    }

    /** The painter gives each cell's three characters, and may colour them. */
    public List<String> lines(Window window, Function<Cell, String> painter) {
        Cell first = window.first();
        String margin = " ".repeat(margin());
        StringJoiner header = new StringJoiner(" ".repeat(gap), margin, "");
        for (int column = 0; column < window.columns(); column++) {
            header.add(padded(notation.columnLabel(first.column() + column), 2) + " ");
        }
        List<String> lines = new ArrayList<>(List.of(header.toString().stripTrailing()));
        for (int row = first.row(); row < first.row() + window.rows(); row++) {
            if (ruled && row > first.row()) {
                lines.add(margin + "---|".repeat(window.columns() - 1) + "---");
            }
            StringJoiner line = new StringJoiner(
                    "|".repeat(gap), padded(notation.rowLabel(row, rules), labelWidth) + " ".repeat(1 + gap), "");
            for (int column = 0; column < window.columns(); column++) {
                line.add(painter.apply(new Cell(row, first.column() + column)));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    public int width(int columns) {
        return margin() + columns * (CELL_WIDTH + gap) - gap;
    }

    public int height(int rows) {
        return 1 + rows * (1 + gap) - gap;
    }

    public int columnsWithin(int width) {
        return (width - margin() + gap) / (CELL_WIDTH + gap);
    }

    public int rowsWithin(int height) {
        return (height - 1 + gap) / (1 + gap);
    }

    /** The cell drawn at a place in {@link #lines}, counted from 0; null on a label or a rule, or outside. */
    public @Nullable Cell cellAt(Window window, int line, int column) {
        int down = line - 1;
        int across = column - margin();
        boolean inside = down >= 0 && line < height(window.rows()) && across >= 0 && column < width(window.columns());
        return inside && down % (1 + gap) == 0 && across % (CELL_WIDTH + gap) < CELL_WIDTH
                ? new Cell(
                        window.first().row() + down / (1 + gap), window.first().column() + across / (CELL_WIDTH + gap))
                : null;
    }

    private int margin() {
        return labelWidth + 1 + gap;
    }

    private static String padded(String label, int width) {
        return " ".repeat(width - label.length()) + label;
    }
}
