package tictactoe.lib.engine.exact;

import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Window;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/**
 * Writes a pairing for a board of any size, as {@code Checker} reads it. Given an inner board, it pairs only the cells
 * around that one, and only for the lines that include none of its lines.
 */
public final class PairsCertificate {
    private static final long MAX_STEPS = 5_000_000;

    private PairsCertificate() {}

    /** @throws IllegalArgumentException if it finds no pairing */
    public static void write(Rules rules, Optional<Rules> inner, Budget budget, Writer out) throws IOException {
        int covered = inner.map(Rules::winLength).orElse(Integer.MAX_VALUE);
        ToIntFunction<Cell> ring =
                cell -> inner.map(board -> ringOf(cell, board, rules)).orElse(1);
        // The search pairs only cells that follow each other. Sorted by ring, those on opposite sides of a corner do.
        List<int[]> lines = Window.all(rules).stream()
                .map(window -> window.cells().stream()
                        .filter(cell -> ring.applyAsInt(cell) > 0)
                        .sorted(Comparator.comparingInt(ring))
                        .mapToInt(cell -> (cell.row() - 1) * rules.columns() + cell.column() - 1)
                        .toArray())
                .filter(outer -> rules.winLength() - outer.length < covered)
                .toList();
        WideLines attack = new WideLines(lines);
        WidePairing pairing = new WidePairing(budget);
        if (attack.shortest() < 2 || !pairing.exists(attack, MAX_STEPS)) {
            throw new IllegalArgumentException("No pairing was found. An inner board, or a larger one, may help.");
        }
        for (int cell = 0; cell < rules.cellCount(); cell++) {
            if (pairing.partner(cell) > cell) {
                out.write(cell + " " + pairing.partner(cell) + "\n");
            }
        }
    }

    /** How many steps a cell is outside the inner board: 0 or less on it. */
    private static int ringOf(Cell cell, Rules inner, Rules rules) {
        int row = cell.row() - (rules.rows() - inner.rows()) / 2;
        int column = cell.column() - (rules.columns() - inner.columns()) / 2;
        return Math.max(Math.max(1 - row, row - inner.rows()), Math.max(1 - column, column - inner.columns()));
    }
}
