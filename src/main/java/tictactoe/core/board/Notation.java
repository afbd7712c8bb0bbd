package tictactoe.core.board;

import java.util.StringJoiner;
import tictactoe.core.board.CellReading.Found;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;

/** How cells are named to a player, and by one. */
public enum Notation {
    /** The row from the top, then the column: {@code 7 9}. */
    ROWS,
    /** The column's letter, then the row from the bottom: {@code i9}. */
    LETTERS;

    /** A cell on its own: {@code 8 8}, {@code h8} or {@code pass}. */
    public String write(Cell cell, Rules rules) {
        return this == ROWS || cell.isPass()
                ? cell.toString()
                : columnLabel(cell.column()) + rowLabel(cell.row(), rules);
    }

    /** A cell in a list: {@code 8,8} or {@code h8}. */
    public String listed(Cell cell, Rules rules) {
        return write(cell, rules).replace(' ', ',');
    }

    /** The moves and passes since the game's origin, as a list that {@link TypedMoves} reads. */
    public String list(Game game) {
        StringJoiner list = new StringJoiner(" ");
        for (Game turn : game.turns()) {
            list.add(turn.lastMove().map(cell -> listed(cell, game.rules())).orElse(TypedMoves.PASS));
        }
        return list.toString();
    }

    public String rowLabel(int row, Rules rules) {
        return String.valueOf(rowLabelled(row, rules));
    }

    public String columnLabel(int column) {
        return this == ROWS ? String.valueOf(column) : Character.toString('a' + column - 1);
    }

    /** The row, from the top, that bears a label. */
    public int rowLabelled(int label, Rules rules) {
        return this == ROWS ? label : rules.rows() + 1 - label;
    }

    /** Reads a typed cell. A row's number is the one on the screen, whether the column is a letter or a number. */
    public CellReading read(String text, Rules rules) {
        CellReading typed = CellReading.parse(text, rules);
        return typed instanceof Found found
                ? new Found(
                        new Cell(
                                rowLabelled(found.cell().row(), rules),
                                found.cell().column()),
                        found.lettered())
                : typed;
    }
}
