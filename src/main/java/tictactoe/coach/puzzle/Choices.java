package tictactoe.coach.puzzle;

import java.util.Arrays;

/** All the moves that can matter before a deadline, the likeliest first. */
final class Choices {
    private static final int CELL_BITS = 10;

    /** What a window is worth to each of its cells, by its need. Threats of one's own use up the other's moves. */
    private static final int[] OWN = {0, 4096, 200, 40, 4, 1, 1, 1};

    private static final int[] THEIRS = {0, 4096, 128, 24, 4, 1, 1, 1};

    private Choices() {}

    /**
     * The empty cells, when the mover has so many moves left and the other side so many. Cells that touch no window
     * which could be filled in that time are all alike, so one stands for them. In renju they are not, because a mark
     * can change what is forbidden.
     */
    static int[] of(Workboard board, int ownMoves, int theirMoves) {
        Needs own = board.mover();
        Needs theirs = board.waiter();
        boolean idleCellsDiffer = !board.isFree(own) || !board.isFree(theirs);
        boolean hasIdleCell = false;
        int[] worths = new int[board.cellCount()];
        addWorths(worths, board.windows(), own, ownMoves, OWN);
        addWorths(worths, board.windows(), theirs, theirMoves, THEIRS);
        int[] ranked = new int[worths.length];
        int count = 0;
        for (int cell = 0; cell < worths.length; cell++) {
            if (board.isEmpty(cell)) {
                boolean idle = worths[cell] == 0 && !own.spoils(cell, ownMoves) && !theirs.spoils(cell, theirMoves);
                if (!idle || !hasIdleCell || idleCellsDiffer) {
                    ranked[count++] = rank(cell, worths[cell]);
                }
                hasIdleCell |= idle;
            }
        }
        return bestFirst(ranked, count);
    }

    private static void addWorths(int[] worths, Windows windows, Needs side, int moves, int[] byNeed) {
        for (int window = 0; window < windows.count(); window++) {
            int need = side.of(window);
            if (need <= moves) {
                for (int cell : windows.cellsOf(window)) {
                    worths[cell] += byNeed[Math.min(need, byNeed.length - 1)];
                }
            }
        }
    }

    /** A cell and its worth in one number, for {@link #bestFirst}. */
    static int rank(int cell, int worth) {
        return -worth << CELL_BITS | cell;
    }

    /** The cells of the first so many ranks. */
    static int[] bestFirst(int[] ranked, int count) {
        int[] cells = Arrays.copyOf(ranked, count);
        Arrays.sort(cells);
        for (int index = 0; index < count; index++) {
            cells[index] &= (1 << CELL_BITS) - 1;
        }
        return cells;
    }
}
