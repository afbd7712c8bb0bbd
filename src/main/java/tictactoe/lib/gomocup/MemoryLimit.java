package tictactoe.lib.gomocup;

import tictactoe.rules.Variant;

/** Keeps the whole process within the manager's {@code max_memory}, or refuses that limit. */
final class MemoryLimit {
    static final long MEGABYTE = 1 << 20;

    /** What Java 17 takes with the smallest table. A quarter of it is the JIT compiler's, which we cannot limit. */
    private static final long JVM_BYTES = 80 * MEGABYTE;

    private static final long NEWER_JVM_BYTES = 104 * MEGABYTE;
    /** The other rules have larger tables of patterns, and more code to compile. */
    private static final long VARIANT_BYTES = 32 * MEGABYTE;

    private long limit = Long.MAX_VALUE;
    private long baseBytes = JVM_BYTES;
    private long liveBytes;

    /** 0 is no limit. */
    void limitTo(long bytes) {
        limit = bytes > 0 ? bytes : Long.MAX_VALUE;
    }

    /** The manager reads no answer to {@code INFO}, so a limit is refused when a move is asked for. */
    void require(Variant variant, long fixedTableBytes) throws ProtocolException {
        baseBytes = (Runtime.version().feature() == 17 ? JVM_BYTES : NEWER_JVM_BYTES)
                + (variant == Variant.FREESTYLE ? 0 : VARIANT_BYTES)
                + fixedTableBytes;
        if (limit < baseBytes) {
            throw new ProtocolException(
                    "max_memory " + limit + " is too small: at least " + baseBytes + " bytes are needed");
        }
    }

    /** A quarter of what is spare at most, as an old table stays resident for a while beside a new one. */
    long tableBytes(long wanted) {
        long spare = Math.min(Runtime.getRuntime().maxMemory(), limit - baseBytes);
        return Math.max(MEGABYTE / 4, Math.min(wanted, spare / 4));
    }

    /** Left alone, the JVM lets garbage grow to a share of the machine's memory, whatever the manager allows. */
    void collectGarbage() {
        if (heapBytes() - liveBytes > Math.max(MEGABYTE, (limit - baseBytes) / 8)) {
            System.gc();
            liveBytes = heapBytes();
        }
    }

    private static long heapBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
