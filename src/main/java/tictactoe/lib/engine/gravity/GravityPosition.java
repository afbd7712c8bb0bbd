package tictactoe.lib.engine.gravity;

import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/**
 * An unfinished position, as two sets of cells in a {@link BitLayout}.
 *
 * @param own the marks of the side to move
 * @param taken the marks of both sides
 */
public record GravityPosition(long own, long taken) {
    public static GravityPosition of(Board board, BitLayout layout) {
        long own = 0;
        long taken = 0;
        for (Cell cell : board.rules().cells()) {
            Mark mark = board.at(cell);
            own |= mark == board.toMove() ? layout.bit(cell) : 0;
            taken |= mark == null ? 0 : layout.bit(cell);
        }
        return new GravityPosition(own, taken);
    }

    GravityPosition play(long move) {
        return new GravityPosition(own ^ taken, taken | move);
    }
}
