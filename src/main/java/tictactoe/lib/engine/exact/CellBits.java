package tictactoe.lib.engine.exact;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** Gives each cell that still matters one of a long's 64 bits, and knows how the board's symmetries move them. */
final class CellBits {
    private final List<Cell> cells;
    private final Map<Cell, Integer> bits = new HashMap<>();
    private final List<int[]> symmetries = new ArrayList<>();

    private CellBits(Rules rules, List<Cell> cells) {
        this.cells = cells;
        cells.forEach(cell -> bits.put(cell, bits.size()));
        for (int symmetry = 1; symmetry < 8 && cells.size() == rules.cellCount(); symmetry++) {
            if (symmetry < 4 || rules.rows() == rules.columns()) {
                symmetries.add(renaming(rules, symmetry));
            }
        }
    }

    /** Fits the board and all that follow from it. Empty if more than 64 cells still matter. */
    static Optional<CellBits> of(Board board) {
        Rules rules = board.rules();
        List<Cell> cells =
                rules.cellCount() <= Long.SIZE ? rules.cells() : List.copyOf(new OpenLines(board).liveCells());
        return cells.size() <= Long.SIZE ? Optional.of(new CellBits(rules, cells)) : Optional.empty();
    }

    private int[] renaming(Rules rules, int symmetry) {
        int[] names = new int[cells.size()];
        for (Cell cell : cells) {
            int row = (symmetry & 1) == 0 ? cell.row() : rules.rows() + 1 - cell.row();
            int column = (symmetry & 2) == 0 ? cell.column() : rules.columns() + 1 - cell.column();
            names[bit(cell)] = bit((symmetry & 4) == 0 ? new Cell(row, column) : new Cell(column, row));
        }
        return names;
    }

    private int bit(Cell cell) {
        return requireNonNull(bits.get(cell));
    }

    /** A cell that has no bit adds nothing. */
    long maskOf(List<Cell> line) {
        long mask = 0;
        for (Cell cell : line) {
            Integer bit = bits.get(cell);
            mask |= bit == null ? 0 : 1L << bit;
        }
        return mask;
    }

    Cell cellOf(long bit) {
        return cells.get(Long.numberOfTrailingZeros(bit));
    }

    /** For each symmetry but the identity, the bit that each bit goes to. */
    List<int[]> symmetries() {
        return symmetries;
    }
}
