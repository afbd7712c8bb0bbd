package tictactoe.core.board;

import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Prints a board as plain output shows it. */
public final class BoardPrinter {
    private BoardPrinter() {}

    /** A label stands in the place of whatever its cell holds. */
    public static String print(
            Game game, Map<Cell, ? extends CellLabel> cellLabels, RulePresenter presenter, Labels labels) {
        return presenter.print(labels, cell -> {
            CellLabel label = cellLabels.get(cell);
            return label == null ? presenter.printCell(game, cell) : label.padded();
        });
    }

    /** Lines of {@code |} and {@code ---} between the cells. */
    static String grid(Labels labels, Function<Cell, String> cells) {
        Rules rules = labels.rules();
        int labelWidth = rules.rows() > 9 ? 2 : 1;
        String margin = " ".repeat(labelWidth + 2);
        StringJoiner header = new StringJoiner("  ", margin, "\n");
        for (int column = 1; column <= rules.columns(); column++) {
            header.add(padded(labels.column(column), 2));
        }
        StringJoiner rows = new StringJoiner("\n" + margin + "---|".repeat(rules.columns() - 1) + "---\n");
        for (int row = 1; row <= rules.rows(); row++) {
            StringJoiner line = new StringJoiner("|", padded(labels.row(row), labelWidth) + "  ", "");
            for (int column = 1; column <= rules.columns(); column++) {
                line.add(cells.apply(new Cell(row, column)));
            }
            rows.add(line.toString().stripTrailing());
        }
        return header.toString() + rows;
    }

    /** A cell as three characters: {@code [X]} in a completed line, {@code (X)} for the last move. */
    static String cell(Game game, Cell cell) {
        Mark mark = game.board().at(cell);
        if (mark == null) {
            return "   ";
        }
        if (game.board().winningCells().contains(cell)) {
            return "[" + mark + "]";
        }
        return cell.equals(game.lastMove().orElse(null)) ? "(" + mark + ")" : " " + mark + " ";
    }

    private static String padded(String label, int width) {
        return " ".repeat(width - label.length()) + label;
    }
}
