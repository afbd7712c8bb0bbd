package tictactoe.lib.engine.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/** As many neighbouring cells in a straight line as win the game. A side wins by filling a window. */
public record Window(Direction direction, List<Cell> cells) {
    /** Every window of a board, in the reading order of their first cells. */
    public static List<Window> all(Rules rules) {
        List<Window> windows = new ArrayList<>();
        for (Cell start : rules.cells()) {
            for (Direction direction : Direction.values()) {
                startingAt(start, direction, rules).ifPresent(windows::add);
            }
        }
        return windows;
    }

    /** The windows that hold a cell, in their order along the direction. */
    public static Stream<Window> through(Cell cell, Direction direction, Rules rules) {
        return IntStream.rangeClosed(1 - rules.winLength(), 0)
                .mapToObj(steps -> startingAt(cell.step(direction, steps), direction, rules))
                .flatMap(Optional::stream);
    }

    private static Optional<Window> startingAt(Cell start, Direction direction, Rules rules) {
        if (!rules.contains(start) || !rules.contains(start.step(direction, rules.winLength() - 1))) {
            return Optional.empty();
        }
        Cell[] cells = new Cell[rules.winLength()];
        Arrays.setAll(cells, steps -> start.step(direction, steps));
        return Optional.of(new Window(direction, List.of(cells)));
    }

    /** The cells just before and just after it, where a mark would make an overline. They may be off the board. */
    public List<Cell> ends() {
        return List.of(cells.get(0).step(direction, -1), cells.get(0).step(direction, cells.size()));
    }

    /** Whether a side could still win by filling it. */
    public boolean isOpenTo(Mark mark, Board board) {
        for (Cell cell : cells) {
            if (board.at(cell) == mark.opponent()) {
                return false;
            }
        }
        return board.variant().overlineWins(mark) || ends().stream().noneMatch(end -> board.at(end) == mark);
    }

    public List<Cell> emptyCells(Board board) {
        List<Cell> empty = new ArrayList<>(cells);
        empty.removeIf(cell -> !board.isFree(cell));
        return empty;
    }
}
