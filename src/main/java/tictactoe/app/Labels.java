package tictactoe.app;

import tictactoe.format.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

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
}
