package tictactoe.rules;

import org.jspecify.annotations.Nullable;

/** A place on a board, as labelled: rows count from the top and columns from the left, both from 1. */
public record Cell(int row, int column) {
    /**
     * Renju's pass, where a search or a player names a move. It lies on no board, and no text reads as it, so only {@link
     * Board#after} and {@link Game#after} take it.
     */
    public static final Cell PASS = new Cell(Integer.MIN_VALUE, Integer.MIN_VALUE);

    public boolean isPass() {
        return equals(PASS);
    }

    /** The cell that lies {@code steps} along a direction; it may be off the board. */
    public Cell step(Direction direction, int steps) {
        return new Cell(row + steps * direction.rowStep(), column + steps * direction.columnStep());
    }

    // Written out, as a record's own are linked at run time, which delays the first board.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && row == cell.row && column == cell.column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }

    /** The row and the column, the way a player types them: {@code 2 3}. */
    @Override
    public String toString() {
        return isPass() ? "pass" : row + " " + column;
    }
}
