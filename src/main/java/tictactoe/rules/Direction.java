package tictactoe.rules;

/** The four ways that a line can run. */
public enum Direction {
    ROW(0, 1),
    COLUMN(1, 0),
    DIAGONAL(1, 1),
    ANTIDIAGONAL(1, -1);

    private final int rowStep;
    private final int columnStep;

    Direction(int rowStep, int columnStep) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    public int rowStep() {
        return rowStep;
    }

    public int columnStep() {
        return columnStep;
    }
}
