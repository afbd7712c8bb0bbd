package tictactoe.rules;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

/** Finds the lines that win. */
final class Runs {
    private Runs() {}

    /** Every cell of every winning run that a mark on this cell is part of, or would be. */
    static Set<Cell> winningThrough(Board board, Cell cell, Mark mark) {
        Set<Cell> cells = new LinkedHashSet<>();
        for (Direction direction : Direction.values()) {
            int before = beside(board, cell, mark, direction, -1);
            int after = beside(board, cell, mark, direction, 1);
            if (board.variant().wins(mark, before + 1 + after, board.rules())) {
                for (int steps = -before; steps <= after; steps++) {
                    cells.add(cell.step(direction, steps));
                }
            }
        }
        return cells.isEmpty() ? Set.of() : Collections.unmodifiableSet(cells);
    }

    /** Every cell of every winning run on the board. */
    static Set<Cell> allWinning(Board board) {
        Set<Cell> cells = new LinkedHashSet<>();
        for (Cell cell : board.rules().cells()) {
            Mark mark = board.at(cell);
            if (mark != null) {
                cells.addAll(winningThrough(board, cell, mark));
            }
        }
        return Collections.unmodifiableSet(cells);
    }

    /** How many such marks follow a cell without a gap, forwards (1) or backwards (-1). */
    private static int beside(Board board, Cell cell, Mark mark, Direction direction, int sign) {
        int length = 0;
        while (board.at(cell.step(direction, sign * (length + 1))) == mark) {
            length++;
        }
        return length;
    }
}
