package tictactoe.lib.engine.search;

import tictactoe.rules.Rules;

/** What {@link AlphaBetaSearch} found out, by position. A rare mix-up of two positions costs at most a weak move. */
final class TranspositionTable {
    static final long MISS = 0;
    static final int LOWER_BOUND = 1;
    static final int UPPER_BOUND = 2;
    static final int EXACT = LOWER_BOUND | UPPER_BOUND;

    private static final int NO_BOUND = 0;

    // From the top: 24 bits of the key, 16 of score, 2 of age, 10 of depth, 10 of move plus one, 2 of bound.
    private static final int KEY_SHIFT = 40;
    private static final int MAX_DEPTH = 0x3ff;
    private static final long AGE_STEP = 1L << 22;
    private static final long AGE_MASK = 3 * AGE_STEP;

    private final long[] entries;
    private long age;

    /** The table takes at most {@code bytes} of memory, and less on a board too small to fill them. */
    TranspositionTable(Rules rules, long bytes) {
        entries =
                new long[(int) Long.highestOneBit(Math.min(bytes / Long.BYTES, 1L << Math.min(30, rules.cellCount())))];
    }

    long find(long key) {
        int slot = slotOf(key);
        if (matches(entries[slot], key)) {
            return entries[slot];
        }
        return matches(entries[slot + 1], key) ? entries[slot + 1] : MISS;
    }

    /** Of two neighbouring slots, the first keeps the deepest entry of the current age. */
    void store(long key, int score, int depth, int move, int bound) {
        int slot = slotOf(key);
        long entry = key >>> KEY_SHIFT << KEY_SHIFT
                | (score & 0xffffL) << 24
                | age
                | (long) Math.min(depth, MAX_DEPTH) << 12
                | (move + 1L) << 2
                | bound;
        if (matches(entries[slot], key)) {
            entries[slot] = entry;
        } else if (depth >= depth(entries[slot]) || (entries[slot] & AGE_MASK) != age) {
            entries[slot + 1] = entries[slot];
            entries[slot] = entry;
        } else {
            entries[slot + 1] = entry;
        }
    }

    /** Replaces what is known of a position with just a move to try first. */
    void storeMoveOnly(long key, int move) {
        store(key, 0, 0, move, NO_BOUND);
    }

    /** Lets the entries so far give way to new ones, however deep they are. */
    void age() {
        age = (age + AGE_STEP) & AGE_MASK;
    }

    private int slotOf(long key) {
        return (int) key & (entries.length - 2);
    }

    private static boolean matches(long entry, long key) {
        return (entry ^ key) >>> KEY_SHIFT == 0;
    }

    static int score(long entry) {
        return (short) (entry >> 24);
    }

    static int depth(long entry) {
        return (int) (entry >> 12) & MAX_DEPTH;
    }

    static int move(long entry) {
        return ((int) (entry >> 2) & 0x3ff) - 1;
    }

    /** What a score says that a search returned for this window. */
    static int boundOf(int score, int alpha, int beta) {
        return score >= beta ? LOWER_BOUND : score > alpha ? EXACT : UPPER_BOUND;
    }

    /** Whether an entry's score, seen from the root, already decides a window. */
    static boolean decides(long entry, int score, int alpha, int beta) {
        return ((entry & LOWER_BOUND) != 0 && score >= beta) || ((entry & UPPER_BOUND) != 0 && score <= alpha);
    }
}
