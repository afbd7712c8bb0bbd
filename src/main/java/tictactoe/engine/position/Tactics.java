package tictactoe.engine.position;

import java.util.ArrayList;
import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** The moves that need no search. */
public final class Tactics {
    private Tactics() {}

    /**
     * The moves that complete a line; without one, those that block a line; without one, those that make the given
     * threat.
     */
    public static List<Integer> forcedMoves(Position position, int threat) {
        int mover = position.toMove();
        if (position.threats().has(mover, Threat.FIVE)) {
            return cells(position, mover, Threat.FIVE);
        }
        return position.threats().has(mover ^ 1, Threat.FIVE)
                ? cells(position, mover ^ 1, Threat.FIVE)
                : cells(position, mover, threat);
    }

    /** Where to open: on a large board the patterns cannot tell one inner cell from another. */
    public static List<Cell> centralCells(Rules rules) {
        return rules.cells().stream()
                .filter(cell -> Math.abs(2 * cell.row() - rules.rows() - 1) <= 2
                        && Math.abs(2 * cell.column() - rules.columns() - 1) <= 2)
                .toList();
    }

    public static List<Integer> cells(Position position, int side, int threat) {
        List<Integer> cells = new ArrayList<>();
        for (int cell = position.threats().first(side, threat);
                cell >= 0;
                cell = position.threats().next(side, threat, cell)) {
            cells.add(cell);
        }
        return cells;
    }
}
