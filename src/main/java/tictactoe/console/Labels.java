package tictactoe.console;

import tictactoe.notation.IllegalMove;
import tictactoe.notation.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;
import tictactoe.text.Messages;

/** The names of a board's cells, rows and columns, in the player's notation. */
public record Labels(Notation notation, Rules rules) {

    public String cell(Cell cell) {
        return notation.write(cell, rules);
    }

    public String row(int row) {
        return notation.rowLabel(row, rules);
    }

    public String column(int column) {
        return notation.columnLabel(column);
    }

    /** Which move of a list cannot be played, and why. Takes the {@code game} messages. */
    public String explain(IllegalMove illegal, Messages messages) {
        String problem = messages.about(
                "moves",
                illegal.problem(),
                rules.rows(),
                column(1),
                column(rules.columns()),
                messages.about("moves.example", notation));
        return messages.get(
                "moves.illegal", illegal.item().number(), illegal.item().text(), problem);
    }
}
