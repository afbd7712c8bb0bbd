package tictactoe.lib.engine.position;

/**
 * A cell's four line patterns for one side, whichever direction each runs in, as one small number that indexes the
 * tables of weights. Shape 0 is dead in every direction, as a taken cell is.
 */
public final class Shape {
    public static final int COUNT = 3060;

    /** The summary of a cell that is forbidden to X: a flag, on a dead shape with no threat. */
    static final int FORBIDDEN = 1 << 15;

    private static final int THREAT_BITS = 3;
    /** By four patterns of four bits each: the shape, and below it the threat. */
    private static final short[] BY_PATTERNS = new short[1 << 16];
    /** By shape: its patterns, the strongest in the highest bits. */
    private static final int[] PATTERNS = new int[COUNT];

    static {
        int shape = 0;
        for (int a = 0; a < LinePattern.COUNT; a++) {
            for (int b = 0; b <= a; b++) {
                for (int c = 0; c <= b; c++) {
                    for (int d = 0; d <= c; d++) {
                        PATTERNS[shape] = a << 12 | b << 8 | c << 4 | d;
                        short entry = (short) (shape++ << THREAT_BITS | Threat.of(a, b));
                        enterEveryOrder(entry, a, b, c, d);
                        enterEveryOrder(entry, a, c, b, d);
                        enterEveryOrder(entry, a, d, b, c);
                    }
                }
            }
        }
    }

    private Shape() {}

    /** The eight orders that keep a beside b, and c beside d. */
    private static void enterEveryOrder(short entry, int a, int b, int c, int d) {
        for (int one : new int[] {a << 4 | b, b << 4 | a}) {
            for (int other : new int[] {c << 4 | d, d << 4 | c}) {
                BY_PATTERNS[one << 8 | other] = entry;
                BY_PATTERNS[other << 8 | one] = entry;
            }
        }
    }

    /** The shape and the threat of four patterns, together in 16 bits. Here and below, higher bits are ignored. */
    static int summary(int patterns) {
        return BY_PATTERNS[patterns & 0xffff];
    }

    static int of(int summary) {
        return (summary & (FORBIDDEN - 1)) >> THREAT_BITS;
    }

    static int threatOf(int summary) {
        return summary & (Threat.COUNT - 1);
    }

    static int withThreat(int summary, int threat) {
        return summary - threatOf(summary) + threat;
    }

    static boolean isForbidden(int summary) {
        return (summary & FORBIDDEN) != 0;
    }

    /** One of a shape's patterns; rank 0 is the strongest. */
    public static int pattern(int shape, int rank) {
        return PATTERNS[shape] >> (12 - 4 * rank) & 0xf;
    }
}
