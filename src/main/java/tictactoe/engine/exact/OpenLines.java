package tictactoe.engine.exact;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The lines that each side can still complete on a board, each as the cells that it lacks. */
final class OpenLines {
    private final Map<Mark, List<List<Cell>>> lines = Map.of(Mark.X, new ArrayList<>(), Mark.O, new ArrayList<>());

    OpenLines(Board board) {
        Rules rules = board.rules();
        for (Cell start : rules.cells()) {
            for (Direction direction : Direction.values()) {
                if (rules.contains(start.step(direction, rules.winLength() - 1))) {
                    addWindow(board, start, direction);
                }
            }
        }
    }

    private void addWindow(Board board, Cell start, Direction direction) {
        List<Cell> lacking = new ArrayList<>();
        Set<Mark> held = EnumSet.noneOf(Mark.class);
        for (int steps = 0; steps < board.rules().winLength(); steps++) {
            Cell cell = start.step(direction, steps);
            Mark mark = board.at(cell);
            if (mark == null) {
                lacking.add(cell);
            } else {
                held.add(mark);
            }
        }
        for (Mark mark : Mark.values()) {
            if (!held.contains(mark.opponent())) {
                of(mark).add(lacking);
            }
        }
    }

    List<List<Cell>> of(Mark mark) {
        return requireNonNull(lines.get(mark));
    }

    /** The cells that lie on some open line. */
    Set<Cell> liveCells() {
        Set<Cell> live = new LinkedHashSet<>();
        for (Mark mark : Mark.values()) {
            of(mark).forEach(live::addAll);
        }
        return live;
    }

    /** The sum of {@link Potential} over a side's lines. */
    long potential(Mark mark) {
        return of(mark).stream().mapToLong(line -> Potential.of(line.size())).sum();
    }

    /** The cell that bears the most of a side's potential, if the side has a line. */
    Optional<Cell> heaviestCell(Mark mark) {
        Map<Cell, Long> weights = new LinkedHashMap<>();
        of(mark).forEach(line -> line.forEach(cell -> weights.merge(cell, Potential.of(line.size()), Long::sum)));
        return weights.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }
}
