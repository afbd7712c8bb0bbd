package tictactoe.lib.engine.core;

/**
 * A store for one thread. An entry is recognised by 96 bits of hash, which makes a mix-up of two positions less likely
 * than a hardware fault. The table starts small and doubles up to a limit; once full it gives up the
 * results that were cheapest to find, which slows a search and never ends it.
 */
public final class ProofTable implements ProofStore {
    public static final int BYTES_PER_ENTRY = 16;

    private static final int FIRST_ENTRIES = 256;
    private static final int BUCKET = 4;
    // An entry is two longs: the check, then 32 bits of the key, 6 bits of cost and 26 bits of result.
    private static final int RESULT_BITS = 26;

    private final int maxEntries;
    private long[] slots;
    private int stores;

    /** The limit is a power of two, and at least 4. */
    public ProofTable(int maxEntries) {
        this(Math.min(FIRST_ENTRIES, maxEntries), maxEntries);
    }

    ProofTable(int firstEntries, int maxEntries) {
        this.maxEntries = maxEntries;
        this.slots = new long[2 * firstEntries];
    }

    /** Takes up to {@code bytes} of memory, as it needs it. */
    public static ProofTable ofBytes(long bytes) {
        return new ProofTable((int) Long.highestOneBit(bytes / BYTES_PER_ENTRY));
    }

    @Override
    public int find(long key, long check) {
        int bucket = bucketOf((int) key);
        for (int slot = bucket; slot < bucket + 2 * BUCKET; slot += 2) {
            if (holds(slot, (int) key, check)) {
                return (int) slots[slot + 1] & ((1 << RESULT_BITS) - 1);
            }
        }
        return MISS;
    }

    @Override
    public void store(long key, long check, int result, long nodes) {
        if (slots.length < 2 * maxEntries && ++stores > slots.length / 4) {
            grow();
        }
        long cost = (long) Long.SIZE - Long.numberOfLeadingZeros(nodes + 1);
        put(check, key << 32 | cost << RESULT_BITS | result);
    }

    private void put(long check, long data) {
        int key = (int) (data >>> 32);
        int bucket = bucketOf(key);
        int chosen = bucket;
        for (int slot = bucket; slot < bucket + 2 * BUCKET; slot += 2) {
            if (holds(slot, key, check)) {
                chosen = slot;
                break;
            }
            chosen = costAt(slot) < costAt(chosen) ? slot : chosen;
        }
        slots[chosen] = check;
        slots[chosen + 1] = data;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (int slot = 0; slot < old.length; slot += 2) {
            if (old[slot + 1] != 0) {
                put(old[slot], old[slot + 1]);
            }
        }
    }

    private boolean holds(int slot, int key, long check) {
        return slots[slot] == check && (int) (slots[slot + 1] >>> 32) == key && slots[slot + 1] != 0;
    }

    private int costAt(int slot) {
        return (int) slots[slot + 1] >>> RESULT_BITS;
    }

    private int bucketOf(int key) {
        return (key * 2 * BUCKET) & (slots.length - 1);
    }
}
