package tictactoe.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The size of a board and the number of marks in a row that win on it. A longer run wins too, unless a {@link Variant} says otherwise. */
public record Rules(int rows, int columns, int winLength) {
    public static final int MIN_SIDE = 3;
    public static final int MAX_SIDE = 26;
    public static final int MIN_WIN_LENGTH = 3;

    private static final int GOMOKU_WIN_LENGTH = 5;

    public Rules {
        if (!isSide(rows) || !isSide(columns) || !isWinLength(winLength, rows, columns)) {
            throw new IllegalArgumentException(
                    "No such rules: " + rows + "x" + columns + ", " + winLength + " in a row");
        }
    }

    /** The usual rules for a size: the shorter side wins, or five if that is less. */
    public static Rules of(int rows, int columns) {
        return new Rules(rows, columns, Math.min(GOMOKU_WIN_LENGTH, Math.min(rows, columns)));
    }

    public static boolean isSide(int length) {
        return length >= MIN_SIDE && length <= MAX_SIDE;
    }

    public static boolean isWinLength(int winLength, int rows, int columns) {
        return winLength >= MIN_WIN_LENGTH && winLength <= Math.max(rows, columns);
    }

    public int cellCount() {
        return rows * columns;
    }

    public int longerSide() {
        return Math.max(rows, columns);
    }

    public Cell centre() {
        return new Cell((rows + 1) / 2, (columns + 1) / 2);
    }

    public boolean contains(Cell cell) {
        return cell.row() >= 1 && cell.row() <= rows && cell.column() >= 1 && cell.column() <= columns;
    }

    /** Every cell, in reading order. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(cellCount());
        for (int row = 1; row <= rows; row++) {
            for (int column = 1; column <= columns; column++) {
                cells.add(new Cell(row, column));
            }
        }
        return Collections.unmodifiableList(cells);
    }
}
