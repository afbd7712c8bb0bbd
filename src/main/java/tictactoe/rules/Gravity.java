package tictactoe.rules;

import java.util.Optional;

/** A mark falls to the lowest free cell of its column, as in Connect Four. */
public record Gravity() implements Rule {
    private static final int WIN_LENGTH = 4;

    @Override
    public String id() {
        return "gravity";
    }

    @Override
    public Rules usualBoard() {
        return boardOf(6, 7);
    }

    @Override
    public Rules boardOf(int rows, int columns) {
        return new Rules(rows, columns, Math.min(WIN_LENGTH, Math.max(rows, columns)));
    }

    @Override
    public Optional<Illegal> whyIllegal(Board board, Cell cell) {
        if (!board.isFree(cell)) {
            return Optional.of(board.isFree(new Cell(1, cell.column())) ? Illegal.TAKEN : Illegal.COLUMN_FULL);
        }
        return board.isFree(cell.step(Direction.COLUMN, 1)) ? Optional.of(Illegal.WOULD_FALL) : Optional.empty();
    }

    /** Where a mark lands in a column. For a column that is full or off the board, its top cell, which is illegal. */
    public static Cell landing(Board board, int column) {
        int row = 1;
        while (board.isFree(new Cell(row + 1, column))) {
            row++;
        }
        return new Cell(row, column);
    }
}
