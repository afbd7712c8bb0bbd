package tictactoe.coach.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Rules;

/** Every stretch of the win length on a board. Cells are numbered in reading order, from 0. */
final class Windows {
    private final Rules rules;
    private final List<int[]> cells = new ArrayList<>();
    private final List<Direction> directions = new ArrayList<>();
    private final int[][] through;
    private final int[][] beside;

    Windows(Rules rules) {
        this.rules = rules;
        through = new int[rules.cellCount()][0];
        beside = new int[rules.cellCount()][0];
        for (Direction direction : Direction.values()) {
            for (Cell start : rules.cells()) {
                if (rules.contains(start.step(direction, rules.winLength() - 1))) {
                    add(start, direction);
                }
            }
        }
    }

    private void add(Cell start, Direction direction) {
        int[] window = new int[rules.winLength()];
        for (int steps = -1; steps <= window.length; steps++) {
            Cell cell = start.step(direction, steps);
            if (steps >= 0 && steps < window.length) {
                window[steps] = number(cell);
                append(through, number(cell));
            } else if (rules.contains(cell)) {
                append(beside, number(cell));
            }
        }
        cells.add(window);
        directions.add(direction);
    }

    private void append(int[][] lists, int cell) {
        lists[cell] = Arrays.copyOf(lists[cell], lists[cell].length + 1);
        lists[cell][lists[cell].length - 1] = count();
    }

    int count() {
        return cells.size();
    }

    int[] cellsOf(int window) {
        return cells.get(window);
    }

    Direction directionOf(int window) {
        return directions.get(window);
    }

    int[] through(int cell) {
        return through[cell];
    }

    /** The windows that this cell would make one too long. */
    int[] beside(int cell) {
        return beside[cell];
    }

    int number(Cell cell) {
        return (cell.row() - 1) * rules.columns() + cell.column() - 1;
    }

    Cell cell(int number) {
        return new Cell(number / rules.columns() + 1, number % rules.columns() + 1);
    }
}
