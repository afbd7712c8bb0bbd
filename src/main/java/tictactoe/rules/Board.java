package tictactoe.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A position: which cell holds which mark. Immutable; {@link #play} returns the next position. */
public final class Board {
    private final Rules rules;
    private final @Nullable Mark[] marks;
    private final int markCount;
    private final Set<Cell> winningCells;

    private Board(Rules rules, @Nullable Mark[] marks, int markCount, Set<Cell> winningCells) {
        this.rules = rules;
        this.marks = marks;
        this.markCount = markCount;
        this.winningCells = winningCells;
    }

    /** The empty board, with X to move. */
    public static Board init(Rules rules) {
        return new Board(rules, new Mark[rules.cellCount()], 0, Set.of());
    }

    public Rules rules() {
        return rules;
    }

    /** The mark on a cell, or null if the cell is empty or off the board. */
    public @Nullable Mark at(Cell cell) {
        return rules.contains(cell) ? marks[indexOf(cell)] : null;
    }

    /** Whether a cell is on the board and holds no mark. */
    public boolean isFree(Cell cell) {
        return rules.contains(cell) && at(cell) == null;
    }

    public int markCount() {
        return markCount;
    }

    public Mark toMove() {
        return markCount % 2 == 0 ? Mark.X : Mark.O;
    }

    public boolean isFull() {
        return markCount == marks.length;
    }

    /** The empty cells, in reading order. */
    public List<Cell> emptyCells() {
        List<Cell> empty = new ArrayList<>(marks.length - markCount);
        for (Cell cell : rules.cells()) {
            if (isFree(cell)) {
                empty.add(cell);
            }
        }
        return Collections.unmodifiableList(empty);
    }

    /** Every cell of every completed line; empty while nobody has won. */
    public Set<Cell> winningCells() {
        return winningCells;
    }

    /** A win counts before a full board, so a last move that completes a line is no draw. */
    public Outcome outcome() {
        if (!winningCells.isEmpty()) {
            return Outcome.winFor(toMove().opponent());
        }
        return isFull() ? Outcome.DRAW : Outcome.IN_PLAY;
    }

    /**
     * The position after the side to move takes a cell.
     *
     * @throws IllegalArgumentException if the cell is not free or the game is over
     */
    public Board play(Cell cell) {
        if (outcome().isOver() || !isFree(cell)) {
            throw new IllegalArgumentException("Not a legal move: " + cell);
        }
        @Nullable Mark[] next = marks.clone();
        next[indexOf(cell)] = toMove();
        return new Board(rules, next, markCount + 1, linesCompletedAt(cell));
    }

    private Set<Cell> linesCompletedAt(Cell cell) {
        Set<Cell> cells = new LinkedHashSet<>();
        for (Direction direction : Direction.values()) {
            int before = runBeside(cell, direction, -1);
            int after = runBeside(cell, direction, 1);
            if (before + 1 + after >= rules.winLength()) {
                for (int steps = -before; steps <= after; steps++) {
                    cells.add(cell.step(direction, steps));
                }
            }
        }
        return cells.isEmpty() ? Set.of() : Collections.unmodifiableSet(cells);
    }

    /** How many of the mover's marks follow a cell without a gap, forwards (1) or backwards (-1). */
    private int runBeside(Cell cell, Direction direction, int sign) {
        int length = 0;
        while (at(cell.step(direction, sign * (length + 1))) == toMove()) {
            length++;
        }
        return length;
    }

    private int indexOf(Cell cell) {
        return (cell.row() - 1) * rules.columns() + cell.column() - 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && rules.equals(board.rules) && Arrays.equals(marks, board.marks);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** The rows from the top, with a slash between them: {@code XO./.X./...}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < marks.length; index++) {
            text.append(index > 0 && index % rules.columns() == 0 ? "/" : "");
            text.append(marks[index] == null ? "." : marks[index]);
        }
        return text.toString();
    }
}
