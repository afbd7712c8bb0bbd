package tictactoe.rules;

/** A place on a board, as labelled: rows count from the top and columns from the left, both from 1. */
public record Cell(int row, int column) {
    /** The cell that lies {@code steps} along a direction; it may be off the board. */
    public Cell step(Direction direction, int steps) {
        return new Cell(row + steps * direction.rowStep(), column + steps * direction.columnStep());
    }

    /** The row and the column, the way a player types them: {@code 2 3}. */
    @Override
    public String toString() {
        return row + " " + column;
    }
}
