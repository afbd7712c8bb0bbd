package tictactoe.lib.coach;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.lib.engine.core.Window;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;

/**
 * What a mark on an empty cell would make along one direction. It is read off the board by the rules alone, so it holds
 * for every win length and variant. With five in a row, a line that lacks one mark is a four, and so on.
 *
 * @param marks how many marks it has, the new one included
 * @param lacking how many more would win
 * @param open whether it can grow into a line with two winning cells, or has two already
 */
public record LineShape(Cell through, Direction direction, int marks, int lacking, boolean open) {
    /** A line that lacks more than this is not reported. */
    private static final int MAX_LACKING = 3;

    /** The lines of two marks or more that a side would make on an empty cell, the strongest first. */
    static List<LineShape> madeBy(Board board, Mark mark, Cell cell) {
        return Stream.of(Direction.values())
                .flatMap(direction -> along(board, mark, cell, direction).stream())
                .sorted(Comparator.comparingInt(line -> -line.strength()))
                .toList();
    }

    private static Optional<LineShape> along(Board board, Mark mark, Cell cell, Direction direction) {
        if (isAlone(board, mark, cell, direction)) {
            return Optional.empty();
        }
        List<List<Cell>> ways = new ArrayList<>(waysToWin(board, mark, cell, direction));
        int lacking = ways.stream().mapToInt(List::size).min().orElse(Integer.MAX_VALUE);
        int marks = board.rules().winLength() - lacking;
        if (lacking > MAX_LACKING || marks < 2) {
            return Optional.empty();
        }
        ways.removeIf(way -> way.size() > lacking);
        boolean open = false;
        for (int next = 1; next < ways.size(); next++) {
            Set<Cell> shared = new HashSet<>(ways.get(next - 1));
            shared.retainAll(ways.get(next));
            open |= shared.size() == lacking - 1 && (lacking != 2 || mayFollow(board, mark, cell, shared));
        }
        return Optional.of(new LineShape(cell, direction, marks, lacking, open));
    }

    /** Most cells have no mark of the side within reach, which is far cheaper to see than their windows. */
    private static boolean isAlone(Board board, Mark mark, Cell cell, Direction direction) {
        for (int steps = 1; steps < board.rules().winLength(); steps++) {
            if (board.at(cell.step(direction, steps)) == mark || board.at(cell.step(direction, -steps)) == mark) {
                return false;
            }
        }
        return true;
    }

    /** In renju a three is open only if X may make the four. */
    private static boolean mayFollow(Board board, Mark mark, Cell first, Set<Cell> next) {
        if (!board.variant().restricts(mark)) {
            return true;
        }
        Board after = NullMove.giveTo(mark, board).play(first);
        return next.stream().allMatch(cell -> NullMove.mayTake(after, mark, cell));
    }

    /** For each window through the cell that the side could still win on, the other cells that it lacks. */
    static List<List<Cell>> waysToWin(Board board, Mark mark, Cell cell, Direction direction) {
        return Window.through(cell, direction, board.rules())
                .filter(window -> window.isOpenTo(mark, board))
                .map(window -> window.emptyCells(board).stream()
                        .filter(not(cell::equals))
                        .toList())
                .toList();
    }

    /** The side's marks within reach along the line, with none of the opponent's between. */
    List<Cell> joins(Board board, Mark mark) {
        List<Cell> joined = new ArrayList<>();
        for (int sign : List.of(-1, 1)) {
            IntStream.range(1, board.rules().winLength())
                    .mapToObj(steps -> through.step(direction, sign * steps))
                    .takeWhile(cell -> board.at(cell) != mark.opponent())
                    .filter(cell -> board.at(cell) == mark)
                    .forEach(joined::add);
        }
        return joined;
    }

    boolean wins() {
        return lacking == 0;
    }

    /** How many cells would then complete it; two stands for two or more. */
    public int threats() {
        return lacking != 1 ? 0 : open ? 2 : 1;
    }

    /** Whether the opponent has to answer: a four or an open three. */
    public boolean forces() {
        return lacking <= 1 || (lacking == 2 && open);
    }

    /** From 0 for a closed two, by way of open two, three, open three, four and open four, to 6 for a win. */
    int strength() {
        return 2 * (MAX_LACKING - lacking) + (open ? 1 : 0);
    }
}
