package tictactoe.lib.engine.exact;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.lib.engine.core.Window;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** The lines that each side can still complete on a board. */
final class OpenLines {
    /**
     * @param overlineCells the empty cells on which its owner's mark would turn the line into an overline that wins nothing
     * @param row a number for the row, column or diagonal that it lies in
     */
    record OpenLine(List<Cell> lacking, List<Cell> overlineCells, int row) {}

    private final Map<Mark, List<OpenLine>> lines = Map.of(Mark.X, new ArrayList<>(), Mark.O, new ArrayList<>());

    OpenLines(Board board) {
        for (Window window : Window.all(board.rules())) {
            for (Mark mark : Mark.values()) {
                if (window.isOpenTo(mark, board)) {
                    List<Cell> overlineCells = board.variant().overlineWins(mark)
                            ? List.of()
                            : window.ends().stream().filter(board::isFree).toList();
                    of(mark).add(new OpenLine(window.emptyCells(board), overlineCells, rowOf(window)));
                }
            }
        }
    }

    private static int rowOf(Window window) {
        Cell start = window.cells().get(0);
        Direction direction = window.direction();
        int offset = direction.columnStep() * start.row() - direction.rowStep() * start.column();
        return 4 * Rules.MAX_SIDE * direction.ordinal() + offset;
    }

    List<OpenLine> of(Mark mark) {
        return requireNonNull(lines.get(mark));
    }

    /** The same lines, with those that overlap in a row next to each other. */
    List<OpenLine> rowByRow(Mark mark) {
        List<OpenLine> sorted = new ArrayList<>(of(mark));
        sorted.sort(Comparator.comparingInt(OpenLine::row));
        return sorted;
    }

    int maxPerSide() {
        return Math.max(of(Mark.X).size(), of(Mark.O).size());
    }

    boolean allowOverlines() {
        return lines.values().stream()
                .flatMap(List::stream)
                .anyMatch(line -> !line.overlineCells().isEmpty());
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
