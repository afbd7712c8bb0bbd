package tictactoe.ui.frame;

import java.util.Comparator;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Gravity;
import tictactoe.rules.Ultimate;

/** Where a twist leads the cursor and a click. Under any other rule they stay where they are. */
public final class TwistCursor {
    private TwistCursor() {}

    /** The cell that is meant by pointing at one: under gravity, where a mark lands in its column. */
    public static Cell pointedAt(Board board, Cell cell) {
        return board.rule() instanceof Gravity ? Gravity.landing(board, cell.column()) : cell;
    }

    /** Where the cursor goes in a new position: in ultimate, to the middle of the small board that has to be played. */
    public static Cell inNewPosition(Board board, Cell cursor) {
        if (!(board.rule() instanceof Ultimate)) {
            return pointedAt(board, cursor);
        }
        Cell aim = Ultimate.sentTo(board)
                .map(small -> Ultimate.cellAt(small, new Cell(2, 2)))
                .orElse(cursor);
        return board.legalCells().stream()
                .min(Comparator.comparingInt(
                        cell -> Math.abs(cell.row() - aim.row()) + Math.abs(cell.column() - aim.column())))
                .orElse(cursor);
    }
}
