package tictactoe.rules;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.IntPredicate;

/** Finds the lines that win. */
final class Runs {
    private Runs() {}

    /** Every cell of every run of a winning length that the mark on this cell is part of. */
    static Set<Cell> through(Board board, Cell cell, IntPredicate wins) {
        Set<Cell> cells = new LinkedHashSet<>();
        for (Direction direction : Direction.values()) {
            int before = beside(board, cell, direction, -1);
            int after = beside(board, cell, direction, 1);
            if (wins.test(before + 1 + after)) {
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
            if (!board.isFree(cell)) {
                cells.addAll(board.rule().linesThrough(board, cell));
            }
        }
        return Collections.unmodifiableSet(cells);
    }

    /** How many marks like its own follow a cell without a gap, forwards (1) or backwards (-1). */
    private static int beside(Board board, Cell cell, Direction direction, int sign) {
        Mark mark = board.at(cell);
        int length = 0;
        while (board.at(cell.step(direction, sign * (length + 1))) == mark) {
            length++;
        }
        return length;
    }
}
