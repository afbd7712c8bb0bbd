package tictactoe.features.puzzles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tictactoe.core.game.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** Narrows a puzzle's choice down to a few cells, without telling which of them is the answer. */
final class Nudge {
    private static final int CELLS = 3;

    /** The other cells are drawn from this many, so that the answer does not stand out as the odd one. */
    private static final int LIKELY_CELLS = 8;

    private Nudge() {}

    /** The answer and some likely cells, in the board's order. Fewer than two if there is nothing to narrow down. */
    static List<Cell> cells(Board board, Cell answer) {
        List<Cell> others = new ArrayList<>(board.legalCells());
        if (!others.remove(answer) || others.isEmpty()) {
            return List.of();
        }
        SplitMix64 rng = SplitMix64.forPosition(0, 1, board);
        rng.shuffle(others);
        others.sort(Comparator.comparingLong(cell -> -ownMarksNear(board, cell)));
        List<Cell> likely = others.subList(0, Math.min(LIKELY_CELLS, others.size()));
        rng.shuffle(likely);
        // At least one legal cell is ruled out.
        List<Cell> chosen = likely.subList(0, Math.min(CELLS - 1, others.size() - 1));
        return board.legalCells().stream()
                .filter(cell -> cell.equals(answer) || chosen.contains(cell))
                .toList();
    }

    /** Those of the side to move, up to two steps away on a line through the cell. */
    private static long ownMarksNear(Board board, Cell cell) {
        return board.rules().cells().stream()
                .filter(other -> board.at(other) == board.toMove())
                .filter(other -> {
                    int rows = Math.abs(other.row() - cell.row());
                    int columns = Math.abs(other.column() - cell.column());
                    return Math.max(rows, columns) <= 2 && (rows == 0 || columns == 0 || rows == columns);
                })
                .count();
    }
}
