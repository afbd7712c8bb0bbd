package tictactoe.lib.engine.position;

import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Cells as numbers, 32 to a row whatever the board, and the lines that run through them. */
public final class Grid {
    public static final int NO_CELL = -1;
    public static final int STRIDE = 32;
    public static final int CELLS = Rules.MAX_SIDE * STRIDE;
    /** {@link Cell#PASS}. It is no index of an array by cell, but fits wherever a move is packed. */
    public static final int PASS = CELLS;

    public static final int DIRECTIONS = 4;
    static final int LINES = DIRECTIONS * 2 * STRIDE;

    /** In the order of {@link Direction}. */
    private static final int[] STEPS = {1, STRIDE, STRIDE + 1, STRIDE - 1};

    private Grid() {}

    public static int number(Cell cell) {
        return (cell.row() - 1) * STRIDE + cell.column() - 1;
    }

    public static Cell cell(int number) {
        return number == PASS ? Cell.PASS : new Cell(row(number) + 1, column(number) + 1);
    }

    public static List<Cell> cells(List<Integer> numbers) {
        return numbers.stream().map(Grid::cell).toList();
    }

    public static int row(int cell) {
        return cell >> 5;
    }

    public static int column(int cell) {
        return cell & (STRIDE - 1);
    }

    public static int step(int direction) {
        return STEPS[direction];
    }

    /** A number below {@link #LINES} for the row, column or diagonal through a cell. */
    public static int line(int cell, int direction) {
        return direction * 2 * STRIDE
                + switch (direction) {
                    case 0 -> row(cell);
                    case 1 -> column(cell);
                    case 2 -> row(cell) - column(cell) + STRIDE;
                    default -> row(cell) + column(cell);
                };
    }

    /** A cell's place along its line; each step adds one. */
    public static int place(int cell, int direction) {
        return direction == 0 ? column(cell) : row(cell);
    }

    /** Whether two cells share a line and are at most {@code reach} steps apart. */
    public static boolean inLine(int one, int other, int reach) {
        int rows = Math.abs(row(one) - row(other));
        int columns = Math.abs(column(one) - column(other));
        return (rows == 0 || columns == 0 || rows == columns) && Math.max(rows, columns) <= reach;
    }
}
