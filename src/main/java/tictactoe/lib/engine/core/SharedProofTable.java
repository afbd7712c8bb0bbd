package tictactoe.lib.engine.core;

/**
 * A store for several threads, made of many {@link ProofTable}s, the shards. An entry is two longs, and half of one
 * with half of another would be a false proof. That cannot be read: a key always leads to the same shard, and a shard
 * is read, written and grown only under its lock. With thousands of shards threads seldom wait, and as they grow one at
 * a time, the store never needs much more memory than its limit.
 */
public final class SharedProofTable implements ProofStore {
    /** With fewer, a shard could be so large that the garbage collector gives it twice its room. */
    private static final int SHARDS = 4096;

    private static final int FIRST_ENTRIES = 4;
    private static final int MIN_ENTRIES = 1 << 10;
    private static final int MAX_ENTRIES = 1 << 18;

    private final ProofTable[] shards;

    /** Takes up to {@code bytes} of memory, as it needs it. */
    public SharedProofTable(long bytes) {
        long entries = Math.max(FIRST_ENTRIES, bytes / ProofTable.BYTES_PER_ENTRY);
        long fair = Math.max(MIN_ENTRIES, Math.min(MAX_ENTRIES, entries / SHARDS));
        long each = Long.highestOneBit(Math.min(entries, fair));
        shards = new ProofTable[(int) (entries / each)];
        for (int index = 0; index < shards.length; index++) {
            shards[index] = new ProofTable(FIRST_ENTRIES, (int) each);
        }
    }

    @Override
    public int find(long key, long check) {
        ProofTable shard = shardOf(key);
        synchronized (shard) {
            return shard.find(key, check);
        }
    }

    @Override
    public void store(long key, long check, int result, long nodes) {
        ProofTable shard = shardOf(key);
        synchronized (shard) {
            shard.store(key, check, result, nodes);
        }
    }

    /** By the upper half of the key, which a shard does not look at. */
    private ProofTable shardOf(long key) {
        return shards[(int) (key >>> 33) % shards.length];
    }
}
