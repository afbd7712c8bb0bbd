package tictactoe.engine.core;

/**
 * A store for several threads, made of many {@link ProofTable}s. An entry is two longs, and half of one with half of
 * another would be a false proof. None can be read: a key always leads to the same part, and a part is read, written
 * and grown only under its lock. There are so many parts that threads seldom wait, and as they grow one at a time, the
 * store never needs much more memory than its limit.
 */
public final class SharedProofTable implements ProofStore {
    /** With fewer, a part could be so large that the garbage collector gives it twice its room. */
    private static final int PARTS = 4096;

    private static final int FIRST_ENTRIES = 4;
    private static final int FEWEST_ENTRIES = 1 << 10;
    private static final int MOST_ENTRIES = 1 << 18;

    private final ProofTable[] parts;

    /** Takes up to so many bytes, as it needs them. */
    public SharedProofTable(long bytes) {
        long entries = Math.max(FIRST_ENTRIES, bytes / ProofTable.BYTES_PER_ENTRY);
        long fair = Math.max(FEWEST_ENTRIES, Math.min(MOST_ENTRIES, entries / PARTS));
        long each = Long.highestOneBit(Math.min(entries, fair));
        parts = new ProofTable[(int) (entries / each)];
        for (int index = 0; index < parts.length; index++) {
            parts[index] = new ProofTable(FIRST_ENTRIES, (int) each);
        }
    }

    @Override
    public int find(long key, long check) {
        ProofTable part = partOf(key);
        synchronized (part) {
            return part.find(key, check);
        }
    }

    @Override
    public void store(long key, long check, int result, long nodes) {
        ProofTable part = partOf(key);
        synchronized (part) {
            part.store(key, check, result, nodes);
        }
    }

    /** By the upper half of the key, which a part does not look at. */
    private ProofTable partOf(long key) {
        return parts[(int) (key >>> 33) % parts.length];
    }
}
