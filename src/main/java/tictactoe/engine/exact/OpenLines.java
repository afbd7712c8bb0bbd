package tictactoe.engine.exact;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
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

/** The lines that each side can still complete on a board. */
final class OpenLines {
    /**
     * @param spoilers the empty cells on which its owner's mark would turn the line into an overline that wins nothing
     * @param row a number for the row, column or diagonal that it lies in
     */
    record Line(List<Cell> lacking, List<Cell> spoilers, int row) {}

    private final Map<Mark, List<Line>> lines = Map.of(Mark.X, new ArrayList<>(), Mark.O, new ArrayList<>());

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
        int offset = direction.columnStep() * start.row() - direction.rowStep() * start.column();
        int row = 4 * Rules.MAX_SIDE * direction.ordinal() + offset;
        for (Mark mark : Mark.values()) {
            if (held.contains(mark.opponent())) {
                continue;
            }
            if (board.variant().overlineWins(mark)) {
                of(mark).add(new Line(lacking, List.of(), row));
                continue;
            }
            List<Cell> ends = List.of(
                    start.step(direction, -1),
                    start.step(direction, board.rules().winLength()));
            if (ends.stream().noneMatch(end -> board.at(end) == mark)) {
                of(mark).add(new Line(
                        lacking, ends.stream().filter(board::isFree).toList(), row));
            }
        }
    }

    List<Line> of(Mark mark) {
        return requireNonNull(lines.get(mark));
    }

    /** The same lines, with those that overlap in a row next to each other. */
    List<Line> rowByRow(Mark mark) {
        List<Line> sorted = new ArrayList<>(of(mark));
        sorted.sort(Comparator.comparingInt(Line::row));
        return sorted;
    }

    int mostOfASide() {
        return Math.max(of(Mark.X).size(), of(Mark.O).size());
    }

    boolean haveSpoilers() {
        return lines.values().stream()
                .flatMap(List::stream)
                .anyMatch(line -> !line.spoilers().isEmpty());
    }

    /** The cells that lie on some open line. */
    Set<Cell> liveCells() {
        Set<Cell> live = new LinkedHashSet<>();
        for (Mark mark : Mark.values()) {
            of(mark).forEach(line -> live.addAll(line.lacking()));
        }
        return live;
    }

    /** The sum of {@link Potential} over a side's lines. */
    long potential(Mark mark) {
        return of(mark).stream()
                .mapToLong(line -> Potential.of(line.lacking().size()))
                .sum();
    }

    /** The cell that bears the most of a side's potential, if the side has a line. */
    Optional<Cell> heaviestCell(Mark mark) {
        Map<Cell, Long> weights = new LinkedHashMap<>();
        of(mark).forEach(line -> line.lacking()
                .forEach(cell -> weights.merge(cell, Potential.of(line.lacking().size()), Long::sum)));
        return weights.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }
}
