package tictactoe.lib.engine.mate;

import java.util.Arrays;

/** All the moves that can matter within a number of moves, the likeliest first. */
public final class MoveGenerator {
    private static final int CELL_BITS = 10;

    /**
     * What a window adds to the score of each of its cells, by the marks that it needs. Threats of one's own use up the
     * other's moves.
     */
    private static final int[] OWN = {0, 4096, 200, 40, 4, 1, 1, 1};

    private static final int[] THEIRS = {0, 4096, 128, 24, 4, 1, 1, 1};

    private MoveGenerator() {}

    /**
     * The empty cells, when the mover has {@code ownMoves} left and the other side {@code theirMoves}. Cells that touch
     * no window which could be filled in that time are all alike, so one stands for them. In renju they are not,
     * because a mark can change what is forbidden.
     */
    public static int[] of(MateBoard board, int ownMoves, int theirMoves) {
        WindowCounts own = board.mover();
        WindowCounts theirs = board.opponent();
        boolean idleCellsDiffer = !board.isFree(own) || !board.isFree(theirs);
        boolean hasIdleCell = false;
        int[] scores = new int[board.cellCount()];
        addScores(scores, board.windows(), own, ownMoves, OWN);
        addScores(scores, board.windows(), theirs, theirMoves, THEIRS);
        int[] ranked = new int[scores.length];
        int count = 0;
        for (int cell = 0; cell < scores.length; cell++) {
            if (board.isEmpty(cell)) {
                boolean idle = scores[cell] == 0 && !own.spoils(cell, ownMoves) && !theirs.spoils(cell, theirMoves);
                if (!idle || !hasIdleCell || idleCellsDiffer) {
                    ranked[count++] = rank(cell, scores[cell]);
                }
                hasIdleCell |= idle;
            }
        }
        return bestFirst(ranked, count);
    }

    private static void addScores(int[] scores, WindowIndex windows, WindowCounts side, int moves, int[] byNeed) {
        for (int window = 0; window < windows.count(); window++) {
            int need = side.of(window);
            if (need <= moves) {
                for (int cell : windows.cellsOf(window)) {
                    scores[cell] += byNeed[Math.min(need, byNeed.length - 1)];
                }
            }
        }
    }

    /** A cell and its score in one number, for {@link #bestFirst}. */
    static int rank(int cell, int score) {
        return -score << CELL_BITS | cell;
    }

    /** The cells of the first {@code count} entries, the highest score first. */
    static int[] bestFirst(int[] ranked, int count) {
        int[] cells = Arrays.copyOf(ranked, count);
        Arrays.sort(cells);
        for (int index = 0; index < count; index++) {
            cells[index] &= (1 << CELL_BITS) - 1;
        }
        return cells;
    }
}
