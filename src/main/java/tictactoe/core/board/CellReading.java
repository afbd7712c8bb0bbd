package tictactoe.core.board;

import tictactoe.core.text.TypedText;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Reads a cell as people type it. Whether the cell is on the board and free is for the caller to judge. */
public sealed interface CellReading {
    /**
     * A row and a column. A number too large for any board is capped, so it stays off the board.
     *
     * @param lettered whether the column was a letter
     */
    record Found(Cell cell, boolean lettered) implements CellReading {}

    /** Why a text names no cell. */
    enum Problem implements CellReading {
        ONE_NUMBER,
        /** Digits such as {@code 111}, which could be 1 11 or 11 1. */
        NEEDS_SEPARATOR,
        TOO_MANY_NUMBERS,
        NOT_NUMBERS
    }

    /** Reads in {@link Notation#ROWS}. */
    static CellReading parse(String text, Rules rules) {
        return new CellParser(TypedText.normalize(text)).read(rules);
    }
}
