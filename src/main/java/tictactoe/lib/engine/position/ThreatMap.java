package tictactoe.lib.engine.position;

/** For each side and kind of threat, the set of cells that would make it. */
public final class ThreatMap {
    private static final int WORDS = 16;

    private final long[] cells = new long[2 * Threat.COUNT * WORDS];
    private final int[] counts = new int[2 * Threat.COUNT];

    public void move(int side, int cell, int from, int to) {
        if (from != to) {
            int sets = side * Threat.COUNT;
            cells[(sets + from) * WORDS + (cell >> 6)] ^= 1L << cell;
            cells[(sets + to) * WORDS + (cell >> 6)] ^= 1L << cell;
            counts[sets + from]--;
            counts[sets + to]++;
        }
    }

    /** Not meaningful for {@link Threat#NONE}, and neither are the other queries. */
    public int count(int side, int threat) {
        return counts[side * Threat.COUNT + threat];
    }

    public boolean has(int side, int threat) {
        return count(side, threat) > 0;
    }

    /** The lowest such cell, or {@link Grid#NO_CELL}. */
    public int first(int side, int threat) {
        return has(side, threat) ? next(side, threat, Grid.NO_CELL) : Grid.NO_CELL;
    }

    /** The lowest such cell above the given one, or {@link Grid#NO_CELL}. */
    public int next(int side, int threat, int after) {
        int set = (side * Threat.COUNT + threat) * WORDS;
        long allowed = -1L << (after + 1);
        for (int word = (after + 1) >> 6; word < Grid.CELLS / Long.SIZE; word++) {
            long found = cells[set + word] & allowed;
            if (found != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(found);
            }
            allowed = -1L;
        }
        return Grid.NO_CELL;
    }
}
