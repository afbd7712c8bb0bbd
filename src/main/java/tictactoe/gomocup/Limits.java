package tictactoe.gomocup;

import org.jspecify.annotations.Nullable;

/** The time, nodes and memory that the manager allows. */
final class Limits {
    private static final long USUAL_TURN_MILLIS = 5_000;
    /** For the answer to reach the manager, and for a pause of the JVM or the machine. */
    private static final long RESERVE_MILLIS = 15;

    private static final int MOVES_TO_PLAN_FOR = 15;
    private static final long MOST_TABLE_BYTES = 64 * Memory.MEGABYTE;
    private static final long TABLE_BYTES_PER_MILLI = Memory.MEGABYTE / 32;

    private final Memory memory = new Memory();
    private long turnMillis = USUAL_TURN_MILLIS;
    private long matchMillis;
    private long usedMillis;
    private @Nullable Long leftMillis;
    private boolean movedSinceTold;
    private long nodes = Long.MAX_VALUE;

    void inform(String key, long value) {
        switch (key) {
            case "TIMEOUT_TURN" -> turnMillis = Math.max(0, Math.min(value, Integer.MAX_VALUE));
            case "TIMEOUT_MATCH" -> matchMillis = value;
            case "TIME_LEFT" -> {
                leftMillis = value;
                movedSinceTold = false;
            }
            case "MAX_MEMORY" -> memory.limitTo(value);
            case "MAX_NODE" -> nodes = value > 0 ? value : Long.MAX_VALUE;
            default -> {}
        }
    }

    Memory memory() {
        return memory;
    }

    long nodes() {
        return nodes;
    }

    /** Yixin-Board tells the time left and then sends {@code START}, in the middle of a game too. */
    void startMatch() {
        usedMillis = 0;
        leftMillis = movedSinceTold ? null : leftMillis;
    }

    void chargeMove(long millis) {
        charge(millis);
        movedSinceTold = true;
    }

    void charge(long millis) {
        usedMillis += millis;
        leftMillis = leftMillis == null ? null : leftMillis - millis;
    }

    long thinkingMillis() {
        long left = leftMillis != null ? leftMillis : matchMillis > 0 ? matchMillis - usedMillis : Long.MAX_VALUE;
        long allowed = Math.min(turnMillis, left / MOVES_TO_PLAN_FOR);
        return Math.max(0, allowed - allowed / 20 - RESERVE_MILLIS);
    }

    /** No more than a turn can fill: a larger table only takes longer to clear and to read. */
    long tableBytes() {
        return memory.tableBytes(Math.min(turnMillis * TABLE_BYTES_PER_MILLI, MOST_TABLE_BYTES));
    }
}
