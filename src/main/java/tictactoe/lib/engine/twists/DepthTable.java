package tictactoe.lib.engine.twists;

/**
 * A transposition table: for a position and an attacker, the fewest plies known to win and the most known not to. A new
 * entry replaces an old one.
 */
final class DepthTable {
    private static final int NEVER = Integer.MAX_VALUE;

    /** Two longs an entry: the whole key, then both depths. */
    private final long[] entries;

    DepthTable(long bytes) {
        entries = new long[(int) Long.highestOneBit(bytes / Long.BYTES)];
    }

    private int slot(long key) {
        return (int) key & (entries.length - 2);
    }

    /** An empty slot holds 0, so no key may be 0. */
    int enoughToWin(long key) {
        return entries[slot(key)] == key ? (int) (entries[slot(key) + 1] >> 32) : NEVER;
    }

    int tooFewToWin(long key) {
        return entries[slot(key)] == key ? (int) entries[slot(key) + 1] : 0;
    }

    void store(long key, int plies, boolean wins) {
        long enough = wins ? Math.min(plies, enoughToWin(key)) : enoughToWin(key);
        int tooFew = wins ? tooFewToWin(key) : Math.max(plies, tooFewToWin(key));
        entries[slot(key)] = key;
        entries[slot(key) + 1] = enough << 32 | tooFew;
    }
}
