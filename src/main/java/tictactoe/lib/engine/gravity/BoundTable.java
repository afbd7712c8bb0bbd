package tictactoe.lib.engine.gravity;

import java.util.Arrays;
import tictactoe.core.game.SplitMix64;

/**
 * A transposition table of the bounds on scores, which never takes one position for another. A key is multiplied by an
 * odd number, which loses nothing. The product's high bits choose a bucket, and the entry keeps all the others.
 *
 * <p>A bucket has two entries: the one that took the most nodes, and the newest. An entry is one {@code long}, so
 * threads can share a table without locks on a 64-bit JVM.
 */
public final class BoundTable {
    private static final int FIELD_BITS = 6;
    private static final int FIELD = (1 << FIELD_BITS) - 1;
    /** From the lowest bit: the upper bound, the lower bound, and the logarithm of the nodes. All 0 bounds nothing. */
    private static final int DATA_BITS = 3 * FIELD_BITS;

    private static final int MAX_SCORE = FIELD / 2;

    private final long[] entries;
    private final int shift;

    /** It takes at least 4 MB, as the bucket's number has to stand for the bits that the data displace. */
    public BoundTable(long bytes) {
        long buckets = Math.max(1 << DATA_BITS, Long.highestOneBit(bytes / (2 * Long.BYTES)));
        entries = new long[Math.toIntExact(2 * buckets)];
        shift = Long.SIZE - Long.numberOfTrailingZeros(buckets);
    }

    void clear() {
        Arrays.fill(entries, 0);
    }

    /** The entry of a position, to be read with {@link #lower} and {@link #upper}. */
    long find(long key) {
        long hash = key * SplitMix64.GOLDEN_GAMMA;
        int bucket = 2 * (int) (hash >>> shift);
        long costliest = entries[bucket];
        long newest = entries[bucket + 1];
        return matches(costliest, hash) ? costliest : matches(newest, hash) ? newest : 0;
    }

    static int lower(long entry) {
        return (int) (entry >>> FIELD_BITS & FIELD) - MAX_SCORE;
    }

    static int upper(long entry) {
        return MAX_SCORE - (int) (entry & FIELD);
    }

    void store(long key, int lower, int upper, long nodes) {
        long hash = key * SplitMix64.GOLDEN_GAMMA;
        int bucket = 2 * (int) (hash >>> shift);
        long cost = (long) Long.SIZE - Long.numberOfLeadingZeros(nodes);
        long entry = hash << DATA_BITS
                | cost << 2 * FIELD_BITS
                | (long) (lower + MAX_SCORE) << FIELD_BITS
                | (MAX_SCORE - upper);
        long costliest = entries[bucket];
        if (matches(costliest, hash)) {
            entries[bucket] = entry;
        } else if (cost >= (costliest >>> 2 * FIELD_BITS & FIELD)) {
            entries[bucket] = entry;
            entries[bucket + 1] = costliest;
        } else {
            entries[bucket + 1] = entry;
        }
    }

    private static boolean matches(long entry, long hash) {
        return (entry ^ hash << DATA_BITS) >>> DATA_BITS == 0;
    }
}
