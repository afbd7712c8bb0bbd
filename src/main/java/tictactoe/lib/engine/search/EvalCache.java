package tictactoe.lib.engine.search;

/**
 * Remembers answers of 16 bits by a hash. Each iteration of a deepening search meets the positions of the one before,
 * and looking up what a network said is much cheaper than asking again. A rare mix-up costs at most a weak move.
 */
final class EvalCache {
    static final int MISS = Integer.MIN_VALUE;

    private final int[] entries;

    EvalCache(int slotBits) {
        entries = new int[1 << slotBits];
    }

    int find(long key) {
        int entry = entries[slot(key)];
        return entry >>> Short.SIZE == check(key) ? (short) entry : MISS;
    }

    /** Returns the answer. */
    int store(long key, int answer) {
        entries[slot(key)] = check(key) << Short.SIZE | (answer & 0xffff);
        return answer;
    }

    private int slot(long key) {
        return (int) key & (entries.length - 1);
    }

    /** Never 0, as that of an empty slot is. */
    private static int check(long key) {
        return (int) (key >>> 48) | 1;
    }
}
