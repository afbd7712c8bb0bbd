package tictactoe.gomocup;

import org.jspecify.annotations.Nullable;

/** What the manager has said with {@code INFO}, and the time and memory that follow from it. */
final class Limits {
    private static final long USUAL_TURN_MILLIS = 5_000;
    /** For the answer to reach the manager, and for a pause of the JVM or the machine. */
    private static final long RESERVE_MILLIS = 15;

    private static final int MOVES_TO_PLAN_FOR = 15;
    private static final long MEGABYTE = 1 << 20;
    /** About what the process takes with the smallest table, once the search is compiled. */
    private static final long JVM_BYTES = 80 * MEGABYTE;

    private static final long MOST_TABLE_BYTES = 64 * MEGABYTE;
    private static final long TABLE_BYTES_PER_MILLI = MEGABYTE / 32;

    private long turnMillis = USUAL_TURN_MILLIS;
    private long matchMillis;
    private long usedMillis;
    private @Nullable Long leftMillis;
    private long memoryBytes;
    private long rule;

    /** An unknown key is ignored, as the protocol asks, and so is a value that is no number. */
    void inform(String key, String value) {
        if (!value.matches("-?\\d{1,18}")) {
            return;
        }
        long number = Long.parseLong(value);
        switch (key) {
            case "TIMEOUT_TURN" -> turnMillis = Math.max(0, Math.min(number, Integer.MAX_VALUE));
            case "TIMEOUT_MATCH" -> matchMillis = number;
            case "TIME_LEFT" -> leftMillis = number;
            case "MAX_MEMORY" -> memoryBytes = number;
            case "RULE" -> rule = number;
            default -> {}
        }
    }

    /** The manager reads no answer to {@code INFO}, so what cannot be met is refused when a move is asked for. */
    void requireAchievable() throws Refusal {
        if (rule != 0) {
            throw new Refusal("rule " + rule + " is not supported: only freestyle (rule 0) is");
        }
        if (memoryBytes > 0 && memoryBytes < JVM_BYTES) {
            throw new Refusal(
                    "max_memory " + memoryBytes + " is too small: at least " + JVM_BYTES + " bytes are needed");
        }
    }

    void startMatch() {
        usedMillis = 0;
        leftMillis = null;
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
        long useful = Math.min(turnMillis * TABLE_BYTES_PER_MILLI, MOST_TABLE_BYTES);
        long spare =
                Math.min(Runtime.getRuntime().maxMemory(), memoryBytes > 0 ? memoryBytes - JVM_BYTES : Long.MAX_VALUE)
                        / 4;
        return Math.max(MEGABYTE / 4, Math.min(useful, spare));
    }
}
