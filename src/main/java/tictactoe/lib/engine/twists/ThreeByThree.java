package tictactoe.lib.engine.twists;

/** Sets of the places of a 3x3 board, as nine bits in reading order. */
final class ThreeByThree {
    static final int ALL = 0b111_111_111;

    private static final int[] LINES = {
        0b000_000_111, 0b000_111_000, 0b111_000_000, 0b001_001_001,
        0b010_010_010, 0b100_100_100, 0b100_010_001, 0b001_010_100
    };
    private static final int[] COMPLETING = new int[ALL + 1];

    static {
        for (int places = 0; places <= ALL; places++) {
            for (int line : LINES) {
                COMPLETING[places] |= Integer.bitCount(line & ~places) == 1 ? line & ~places : 0;
            }
        }
    }

    private ThreeByThree() {}

    /** The places that would complete a line with the given ones. */
    static int completing(int places) {
        return COMPLETING[places];
    }

    /** Adds each place, plus an offset, to a list that holds {@code count} moves. Returns the new count. */
    static int append(int places, int offset, int[] moves, int count) {
        int next = count;
        for (int left = places; left != 0; left &= left - 1) {
            moves[next++] = offset + Integer.numberOfTrailingZeros(left);
        }
        return next;
    }
}
