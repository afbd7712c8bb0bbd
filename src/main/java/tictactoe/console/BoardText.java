package tictactoe.console;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** Draws a board as lines of text, with its labels. */
final class BoardText {
    static final int CELL_WIDTH = 3;

    private final Rules rules;

    BoardText(Rules rules) {
        this.rules = rules;
    }

    /** The whole ruled board, as plain output shows it. */
    static String of(Game game) {
        return String.join("\n", new BoardText(game.rules()).lines(game));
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

    private List<String> lines(Game game) {
        int labelWidth = rules.rows() > 9 ? 2 : 1;
        String margin = " ".repeat(labelWidth + 2);
        List<String> lines = new ArrayList<>();
        StringJoiner header = new StringJoiner(" ", margin, "");
        for (int column = 1; column <= rules.columns(); column++) {
            header.add(padded(column, 2) + " ");
        }
        lines.add(header.toString().stripTrailing());
        for (int row = 1; row <= rules.rows(); row++) {
            if (row > 1) {
                lines.add(margin + "---|".repeat(rules.columns() - 1) + "---");
            }
            StringJoiner line = new StringJoiner("|", padded(row, labelWidth) + "  ", "");
            for (int column = 1; column <= rules.columns(); column++) {
                line.add(cell(game, new Cell(row, column)));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private static String padded(int label, int width) {
        return label < 10 && width == 2 ? " " + label : String.valueOf(label);
    }
}
