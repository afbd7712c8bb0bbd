package tictactoe.lib.gomocup;

import org.jspecify.annotations.Nullable;

/** The time, nodes and memory that the manager allows. */
final class SearchAllowance {
    private static final long USUAL_TURN_MILLIS = 5_000;
    /** For the answer to reach the manager, and for a pause of the JVM or the machine. */
    private static final long RESERVE_MILLIS = 15;

    private static final int MOVES_TO_PLAN_FOR = 15;
    private static final long MAX_TABLE_BYTES = 64 * MemoryLimit.MEGABYTE;
    private static final long TABLE_BYTES_PER_MILLI = MemoryLimit.MEGABYTE / 32;

    private final MemoryLimit memory = new MemoryLimit();
    private long turnMillis = USUAL_TURN_MILLIS;
    private long matchMillis;
    private long usedMillis;
    private @Nullable Long leftMillis;
    private boolean movedSinceTold;
    private long nodes = Long.MAX_VALUE;
    private long commandNanos;
    private long startUpMillis;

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

    MemoryLimit memory() {
        return memory;
    }

    long nodes() {
        return nodes;
    }

    /** A {@code time_left} that no move has used yet stays: Yixin-Board sends it before {@code START}. */
    void startMatch() {
        usedMillis = 0;
        leftMillis = movedSinceTold ? null : leftMillis;
    }

    /** The manager's clock runs from the arrival of its command. */
    void startClock() {
        commandNanos = System.nanoTime();
    }

    long elapsedMillis() {
        return (System.nanoTime() - commandNanos) / 1_000_000;
    }

    void chargeMove(long millis) {
        charge(millis);
        movedSinceTold = true;
        startUpMillis = 0;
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

    /** For a manager that asked for a move without waiting for {@code OK}: that move has already taken this long. */
    void countAgainstNextMove(long millis) {
        startUpMillis = millis;
    }

    /** What is left for the search, from now. Start-up leaves it a tenth, as a move with no search can lose at once. */
    long searchMillis() {
        long thinking = thinkingMillis();
        return Math.max(0, Math.max(thinking / 10, thinking - startUpMillis) - elapsedMillis());
    }

    /** No more than a turn can fill: a larger table only takes longer to clear and to read. */
    long tableBytes() {
        return memory.tableBytes(Math.min(turnMillis * TABLE_BYTES_PER_MILLI, MAX_TABLE_BYTES));
    }
}
