package tictactoe.lib.engine.gravity;

/**
 * Guesses which move to try first, from the threats that it makes and from the cut-offs that its cell has brought so far
 * (the history heuristic). The weights gave the fewest nodes on random positions of Connect Four.
 */
final class MoveScorer {
    private static final int THREAT = 16;
    /** More for a threat on a row that zugzwang gives to the mover, and less for one on another. */
    private static final int GOOD_ROW = 2;

    private static final int BAD_ROW = -6;
    private static final int STACKED_THREATS = 12;
    private static final int FORCING = 10;
    private static final int BELOW_OWN_THREAT = -30;
    private static final int OPEN_LINE = 2;
    private static final int UPPER_CELL_WITH_ODD_FREE = 8;
    private static final int HISTORY_PER_POINT = 64;
    private static final int MAX_HISTORY = 512;

    private final BitLayout layout;
    /** By bit, the lines of the empty board that go through a cell. */
    private final int[] lines = new int[Long.SIZE];
    /** By side and bit. */
    private final int[] history = new int[2 * Long.SIZE];

    MoveScorer(BitLayout layout) {
        this.layout = layout;
        for (long rest = layout.cells; rest != 0; rest &= rest - 1) {
            lines[Long.numberOfTrailingZeros(rest)] = layout.linesThrough(Long.lowestOneBit(rest), layout.cells);
        }
    }

    /**
     * Higher is better.
     *
     * @param threats the mover's after the move
     * @param free the number of free cells before it
     */
    int score(long move, long own, long taken, long threats, long theirThreats, int free) {
        long playable = layout.playable(taken | move);
        long lasting = threats & ~playable & layout.below(theirThreats & ~move);
        boolean odd = free % 2 != 0;
        long goodRows = odd ? layout.upperCells : ~layout.upperCells;
        int points = THREAT * Long.bitCount(threats)
                + GOOD_ROW * Long.bitCount(lasting & goodRows)
                + BAD_ROW * Long.bitCount(lasting & ~goodRows)
                + STACKED_THREATS * Long.bitCount(threats & threats >>> 1)
                + ((threats & playable) != 0 ? FORCING : 0)
                + (odd && (move & goodRows) != 0 ? UPPER_CELL_WITH_ODD_FREE : 0)
                + OPEN_LINE * layout.linesThrough(move, layout.cells ^ taken ^ own)
                + lines[Long.numberOfTrailingZeros(move)];
        return points * HISTORY_PER_POINT + history[index(move, free)];
    }

    /** What to add for a move that lets the opponent block one of the threats that the mover had before. */
    static int waste(long move, long threatsBefore) {
        return (move << 1 & threatsBefore) != 0 ? BELOW_OWN_THREAT * HISTORY_PER_POINT : 0;
    }

    /** Adds to a move's history, which has a limit so that it never outweighs a threat. */
    void reward(long move, int free, int amount) {
        int index = index(move, free);
        history[index] = Math.max(-MAX_HISTORY, Math.min(MAX_HISTORY, history[index] + amount));
    }

    private static int index(long move, int free) {
        return (free & 1) * Long.SIZE + Long.numberOfTrailingZeros(move);
    }
}
