package tictactoe.lib.coach;

import java.util.HashMap;
import java.util.Map;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** Passes the turn, to ask what a side could do if it were its turn. */
final class NullMove {
    private NullMove() {}

    static Board giveTo(Mark mark, Board board) {
        if (board.toMove() == mark) {
            return board;
        }
        Map<Cell, Mark> marks = new HashMap<>();
        for (Cell cell : board.rules().cells()) {
            Mark held = board.at(cell);
            if (held != null) {
                marks.put(cell, held);
            }
        }
        return Board.setUp(board.rules(), board.variant(), marks, mark);
    }

    static boolean mayTake(Board board, Mark mark, Cell cell) {
        return !board.variant().restricts(mark)
                || giveTo(mark, board).forbidden(cell).isEmpty();
    }
}
