package tictactoe.lib.engine.position;

import java.util.Arrays;

/** The cells that each move of a {@link Position} changed: to undo the move, and to update the value network. */
public final class UndoStack {
    private static final int FIELDS = 4;

    /** For each change: the cell, its patterns and its summaries before, and its summaries after. */
    private int[] changes = new int[1024];
    /** By move: its first change. */
    private final int[] starts;

    private int moves;
    private int size;

    UndoStack(int maxMoves) {
        starts = new int[maxMoves + 1];
    }

    void openMove() {
        starts[moves++] = size;
    }

    void note(int cell, int patterns, int before, int after) {
        int at = FIELDS * size++;
        if (at == changes.length) {
            changes = Arrays.copyOf(changes, 2 * at);
        }
        changes[at] = cell;
        changes[at + 1] = patterns;
        changes[at + 2] = before;
        changes[at + 3] = after;
    }

    void dropMove() {
        size = starts[--moves];
    }

    /** The number of a move's first change. Moves count from 0. */
    public int start(int move) {
        return starts[move];
    }

    /** The number after that of a move's last change. */
    public int end(int move) {
        return move + 1 == moves ? size : starts[move + 1];
    }

    int cell(int change) {
        return changes[FIELDS * change];
    }

    int patternsBefore(int change) {
        return changes[FIELDS * change + 1];
    }

    int summariesBefore(int change) {
        return changes[FIELDS * change + 2];
    }

    public int shapeBefore(int change, int side) {
        return Shape.of(summariesBefore(change) >> 16 * side);
    }

    public int shapeAfter(int change, int side) {
        return Shape.of(changes[FIELDS * change + 3] >> 16 * side);
    }
}
