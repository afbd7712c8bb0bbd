package tictactoe.lib.coach;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Direction;
import tictactoe.rules.Mark;

/** What a side can do on a board, found by trying marks and counting runs: the plain way to check a reason. */
record PlainLines(Board board, Mark mark, Set<Cell> added) {
    PlainLines(Board board, Mark mark) {
        this(board, mark, Set.of());
    }

    PlainLines with(Cell cell) {
        Set<Cell> more = new HashSet<>(added);
        more.add(cell);
        return new PlainLines(board, mark, more);
    }

    /** Whether a mark on the line's cell would make just that line. */
    boolean sees(LineShape line) {
        PlainLines after = with(line.through());
        return line.marks() + line.lacking() == board.rules().winLength()
                && after.winsWithin(line.lacking(), line)
                && (line.lacking() == 0
                        || (!after.winsWithin(line.lacking() - 1, line)
                                && (line.open() == after.isOpen(line.lacking(), line)
                                        || (!line.open() && board.variant().restricts(mark)))));
    }

    private boolean winsWithin(int marks, LineShape line) {
        return wins(line.through(), line.direction())
                || (marks > 0 && freeAlong(line).anyMatch(cell -> with(cell).winsWithin(marks - 1, line)));
    }

    private boolean isOpen(int lacking, LineShape line) {
        return lacking == 1
                ? freeAlong(line).filter(cell -> with(cell).winsWithin(0, line)).count() > 1
                : freeAlong(line).anyMatch(cell -> with(cell).isOpen(lacking - 1, line));
    }

    private Stream<Cell> freeAlong(LineShape line) {
        int reach = board.rules().winLength() - 1;
        return IntStream.rangeClosed(-reach, reach)
                .mapToObj(steps -> line.through().step(line.direction(), steps))
                .filter(cell -> board.isFree(cell) && !added.contains(cell));
    }

    private boolean wins(Cell cell, Direction direction) {
        int run = 1;
        for (int sign : List.of(-1, 1)) {
            for (Cell next = cell.step(direction, sign);
                    board.at(next) == mark || added.contains(next);
                    next = next.step(direction, sign)) {
                run++;
            }
        }
        int length = board.rules().winLength();
        return run == length || (run > length && board.variant().overlineWins(mark));
    }

    boolean winsOn(Cell cell) {
        return Stream.of(Direction.values()).anyMatch(direction -> wins(cell, direction));
    }

    /** The legal cells after which two cells would win that did not before. */
    List<Cell> doubleThreats() {
        return NullMove.giveTo(mark, board).legalCells().stream()
                .filter(cell -> !winsOn(cell))
                .filter(cell -> Stream.of(Direction.values())
                                .flatMap(direction -> with(cell).freeAlong(new LineShape(cell, direction, 0, 0, false)))
                                .filter(next -> with(cell).winsOn(next) && !winsOn(next))
                                .count()
                        > 1)
                .toList();
    }

    /** The stretches through a cell that would win if the side filled them. */
    long stretches(Cell cell) {
        int length = board.rules().winLength();
        return Stream.of(Direction.values())
                .mapToLong(direction -> IntStream.range(0, length)
                        .mapToObj(back -> IntStream.range(0, length)
                                .mapToObj(steps -> cell.step(direction, steps - back))
                                .toList())
                        .filter(cells -> cells.stream().allMatch(each -> board.isFree(each) || board.at(each) == mark))
                        .filter(cells -> new PlainLines(board, mark, Set.copyOf(cells)).wins(cell, direction))
                        .count())
                .sum();
    }
}
