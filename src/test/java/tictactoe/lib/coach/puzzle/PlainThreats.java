package tictactoe.lib.coach.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;

/**
 * A simple search for large boards, which counts runs of marks. Every move of the attacker has to threaten a win in
 * two, and the defender may answer anywhere.
 */
final class PlainThreats {
    private final Board start;
    private final Mark attacker;
    private final Mark defender;
    private final List<Cell> cells;
    private final int length;
    private final @Nullable Mark[][] marks;

    PlainThreats(Board start) {
        this.start = start;
        attacker = start.toMove();
        defender = attacker.opponent();
        cells = start.emptyCells();
        length = start.rules().winLength();
        marks = new Mark[start.rules().rows() + 2][start.rules().columns() + 2];
        start.rules().cells().forEach(cell -> put(cell, start.at(cell)));
    }

    boolean wins(int moves) {
        return wins(moves, winningCells(attacker, cells), winningCells(defender, cells));
    }

    /** The lists hold the cells that complete a line, for the attacker and for the defender. */
    private boolean wins(int moves, List<Cell> own, List<Cell> theirs) {
        if (!own.isEmpty() || moves < 2) {
            return !own.isEmpty() && moves > 0;
        }
        if (moves > 2 && wins(moves - 1, own, theirs)) {
            return true;
        }
        for (Cell cell : theirs.isEmpty() ? cells : theirs) {
            boolean promising = at(cell) == null && (!theirs.isEmpty() || company(cell) >= length - Math.min(moves, 3));
            if (promising && theirs.size() < 2 && winsBy(cell, moves) && isLegal(cell, attacker)) {
                return true;
            }
        }
        return false;
    }

    private boolean winsBy(Cell move, int moves) {
        put(move, attacker);
        List<Cell> own = winningCells(attacker, inLine(move));
        boolean wins = own.isEmpty()
                ? moves > 2
                        && wins(2, own, own)
                        && nearestFirst(move).stream().allMatch(cell -> fails(cell, moves, own))
                : own.stream().allMatch(cell -> fails(cell, moves, own));
        put(move, null);
        return wins;
    }

    private boolean fails(Cell defence, int moves, List<Cell> own) {
        put(defence, defender);
        boolean fails = wins(moves - 1, winningCells(attacker, own), winningCells(defender, inLine(defence)));
        put(defence, null);
        return fails || !isLegal(defence, defender);
    }

    private List<Cell> nearestFirst(Cell move) {
        List<Cell> line = inLine(move);
        return cells.stream()
                .filter(cell -> at(cell) == null)
                .sorted(Comparator.comparingInt(cell -> (line.contains(cell) ? 0 : 100)
                        + Math.max(Math.abs(cell.row() - move.row()), Math.abs(cell.column() - move.column()))))
                .toList();
    }

    private List<Cell> inLine(Cell cell) {
        List<Cell> near = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            for (int steps = 1 - length; steps < length; steps++) {
                if (steps != 0 && start.rules().contains(cell.step(direction, steps))) {
                    near.add(cell.step(direction, steps));
                }
            }
        }
        return near;
    }

    /** The most marks that the attacker has within reach on one line. */
    private int company(Cell cell) {
        int most = 0;
        for (Direction direction : Direction.values()) {
            most = Math.max(most, reach(cell, direction, 1) + reach(cell, direction, -1));
        }
        return most;
    }

    private int reach(Cell from, Direction direction, int sign) {
        int count = 0;
        for (int steps = 1; steps < length; steps++) {
            Cell cell = from.step(direction, sign * steps);
            if (!start.rules().contains(cell) || at(cell) == defender) {
                break;
            }
            count += at(cell) == attacker ? 1 : 0;
        }
        return count;
    }

    private List<Cell> winningCells(Mark mark, List<Cell> among) {
        List<Cell> winning = new ArrayList<>();
        for (Cell cell : among) {
            for (Direction direction : Direction.values()) {
                int run = at(cell) != null ? 0 : 1 + run(cell, direction, 1, mark) + run(cell, direction, -1, mark);
                if (run == length || (run > length && start.variant().overlineWins(mark))) {
                    winning.add(cell);
                    break;
                }
            }
        }
        return winning;
    }

    private int run(Cell from, Direction direction, int sign, Mark mark) {
        int count = 0;
        while (at(from.step(direction, sign * (count + 1))) == mark) {
            count++;
        }
        return count;
    }

    private boolean isLegal(Cell move, Mark mark) {
        if (!start.variant().restricts(mark)) {
            return true;
        }
        Map<Cell, Mark> placed = new HashMap<>();
        start.rules().cells().stream().filter(cell -> at(cell) != null).forEach(cell -> placed.put(cell, at(cell)));
        return Board.setUp(start.rules(), start.variant(), placed, mark)
                .forbidden(move)
                .isEmpty();
    }

    private @Nullable Mark at(Cell cell) {
        return marks[cell.row()][cell.column()];
    }

    private void put(Cell cell, @Nullable Mark mark) {
        marks[cell.row()][cell.column()] = mark;
    }
}
