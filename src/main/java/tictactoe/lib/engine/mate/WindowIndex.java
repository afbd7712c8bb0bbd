package tictactoe.lib.engine.mate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import tictactoe.lib.engine.core.Window;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Rules;

/** The {@link Window}s of a board by number, and by the cells that they touch. Cells count from 0 in reading order. */
public final class WindowIndex {
    private final Rules rules;
    private final List<Window> windows;
    private final int[][] cells;
    private final int[][] through;
    private final int[][] beside;

    public WindowIndex(Rules rules) {
        this.rules = rules;
        windows = Window.all(rules).stream()
                .sorted(Comparator.comparing(Window::direction))
                .toList();
        cells = windows.stream().map(window -> numbers(window.cells())).toArray(int[][]::new);
        through = byCell(Window::cells);
        beside = byCell(Window::ends);
    }

    /** For each cell, the numbers of the windows for which {@code cellsOf} lists it. */
    private int[][] byCell(Function<Window, List<Cell>> cellsOf) {
        int[][] lists = new int[rules.cellCount()][0];
        for (int window = 0; window < count(); window++) {
            for (int cell : numbers(cellsOf.apply(windows.get(window)))) {
                lists[cell] = Arrays.copyOf(lists[cell], lists[cell].length + 1);
                lists[cell][lists[cell].length - 1] = window;
            }
        }
        return lists;
    }

    private int[] numbers(List<Cell> places) {
        return places.stream().filter(rules::contains).mapToInt(this::number).toArray();
    }

    public int count() {
        return cells.length;
    }

    public int[] cellsOf(int window) {
        return cells[window];
    }

    Direction directionOf(int window) {
        return windows.get(window).direction();
    }

    int[] through(int cell) {
        return through[cell];
    }

    /** The windows that this cell would make one too long. */
    int[] beside(int cell) {
        return beside[cell];
    }

    public int number(Cell cell) {
        return (cell.row() - 1) * rules.columns() + cell.column() - 1;
    }

    Cell cell(int number) {
        return new Cell(number / rules.columns() + 1, number % rules.columns() + 1);
    }
}
