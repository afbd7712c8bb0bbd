package tictactoe.ui;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import tictactoe.format.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Gravity;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;
import tictactoe.rules.Ultimate;

/** Draws a board as plain output shows it. */
final class BoardText {
    private BoardText() {}

    static String of(Game game, Map<Cell, Marker> markers, Notation notation) {
        if (game.rule() instanceof Ultimate) {
            return UltimateText.of(game.board(), notation, cell -> cell(game, markers, cell));
        }
        Rules rules = game.rules();
        int labelWidth = rules.rows() > 9 ? 2 : 1;
        String margin = " ".repeat(labelWidth + 2);
        StringJoiner header = new StringJoiner("  ", margin, "\n");
        for (int column = 1; column <= rules.columns(); column++) {
            header.add(padded(notation.columnLabel(column), 2));
        }
        StringJoiner rows = new StringJoiner("\n" + margin + "---|".repeat(rules.columns() - 1) + "---\n");
        for (int row = 1; row <= rules.rows(); row++) {
            StringJoiner line = new StringJoiner("|", padded(notation.rowLabel(row, rules), labelWidth) + "  ", "");
            for (int column = 1; column <= rules.columns(); column++) {
                line.add(cell(game, markers, new Cell(row, column)));
            }
            rows.add(line.toString().stripTrailing());
        }
        return header.toString() + rows;
    }

    /** A cell as three characters: its marker, {@code [X]} in a completed line, {@code (X)} for the last move. */
    private static String cell(Game game, Map<Cell, Marker> markers, Cell cell) {
        Marker marker = markers.get(cell);
        if (marker instanceof Marker.Label label) {
            int spare = 3 - TextWidth.of(label.text());
            return " ".repeat((spare + 1) / 2) + label.text() + " ".repeat(spare / 2);
        }
        if (marker != null) {
            return marker.text().length() == 1 ? " " + marker.text() + " " : padded(marker.text(), 3);
        }
        Mark mark = game.board().at(cell);
        if (mark == null) {
            return freeCell(game, cell);
        }
        if (!game.isOver() && game.board().nextToVanish().equals(Optional.of(cell))) {
            return " " + mark.name().toLowerCase(Locale.ROOT) + " ";
        }
        if (game.board().winningCells().contains(cell)) {
            return "[" + mark + "]";
        }
        return cell.equals(game.lastMove().orElse(null)) ? "(" + mark + ")" : " " + mark + " ";
    }

    /** Under gravity, {@code v} is where a mark lands. */
    private static String freeCell(Game game, Cell cell) {
        if (game.rule() instanceof Ultimate) {
            return UltimateText.freeCell(game, cell);
        }
        return game.rule() instanceof Gravity && game.whyIllegal(cell).isEmpty() ? " v " : "   ";
    }

    private static String padded(String label, int width) {
        return " ".repeat(width - label.length()) + label;
    }
}
