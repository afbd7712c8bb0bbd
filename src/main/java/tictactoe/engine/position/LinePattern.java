package tictactoe.engine.position;

/**
 * What one more mark on a cell would make along one direction. The names are those of five in a row, but they hold
 * for every win length, because they count what is missing: a "four" lacks one mark and a "three" lacks two. A window
 * is a stretch of the win length with none of the opponent's marks. A pattern is open if its marks lie in two
 * neighbouring windows, and wide if there are more ways than usual to go on with it.
 *
 * <p>Proofs rely on FOUR, OPEN_FOUR and FIVE alone, which are exact. The rest only guide the search.
 */
public final class LinePattern {
    static final int DEAD = 0;
    static final int ONE = 1;
    static final int OPEN_ONE = 2;
    static final int TWO = 3;
    static final int WIDE_TWO = 4;
    static final int OPEN_TWO = 5;
    static final int WIDE_OPEN_TWO = 6;
    static final int WIDEST_OPEN_TWO = 7;
    static final int THREE = 8;
    static final int WIDE_THREE = 9;
    static final int OPEN_THREE = 10;
    static final int WIDE_OPEN_THREE = 11;
    /** Exactly one cell would then complete a line. */
    static final int FOUR = 12;
    /** Two or more cells would. */
    public static final int OPEN_FOUR = 13;

    public static final int FIVE = 14;
    static final int COUNT = 15;

    private static final int LONGEST_REMEMBERED = 5;

    private final int length;
    private final int viewBits;
    /** Both sides' patterns by view, plus one, worked out on first sight; empty where views are too many. */
    private final byte[] remembered;

    LinePattern(int winLength) {
        length = winLength;
        viewBits = 2 * winLength - 1;
        remembered = new byte[winLength <= LONGEST_REMEMBERED ? 1 << (2 * viewBits) : 0];
    }

    /** Roughly how many times longer a move takes at this win length than at five. */
    public static int slowness(int winLength) {
        return winLength <= LONGEST_REMEMBERED ? 1 : winLength * winLength / 8;
    }

    /**
     * The first side's pattern in bits 0 to 3, and the second side's in bits 4 to 7. A view has one bit for each cell
     * within reach, with the empty cell in question in the middle. A bit is set if that side could use the cell: so in
     * both views if it is empty, in one if it holds a mark, and in neither if it is off the board.
     */
    int ofBoth(long firstView, long secondView) {
        if (remembered.length == 0) {
            return of(firstView, secondView) | of(secondView, firstView) << 4;
        }
        int index = (int) (firstView << viewBits | secondView);
        if (remembered[index] == 0) {
            remembered[index] = (byte) (1 + (of(firstView, secondView) | of(secondView, firstView) << 4));
        }
        return (remembered[index] & 0xff) - 1;
    }

    private int of(long usable, long theirUsable) {
        long empty = usable & theirUsable & ~(1L << (length - 1));
        int fewestMissing = length;
        int windows = 0;
        int openings = 0;
        long gaps = 0;
        long previousGaps = 0;
        for (int start = 0; start < length; start++) {
            long window = ((1L << length) - 1) << start;
            int missing = Long.bitCount(window & empty);
            if ((usable & window) != window || missing > fewestMissing) {
                previousGaps = 0;
                continue;
            }
            if (missing < fewestMissing) {
                fewestMissing = missing;
                windows = openings = 0;
                gaps = previousGaps = 0;
            }
            windows++;
            openings += previousGaps != 0 && previousGaps != (window & empty) ? 1 : 0;
            previousGaps = window & empty;
            gaps |= previousGaps;
        }
        return windows == 0 ? DEAD : name(fewestMissing, Long.bitCount(gaps), openings);
    }

    private int name(int missing, int gaps, int openings) {
        int wide = gaps > missing ? 1 : 0;
        return switch (missing) {
            case 0 -> FIVE;
            case 1 -> FOUR + wide;
            case 2 -> openings == 0 ? THREE + wide : Math.min(WIDE_OPEN_THREE, OPEN_THREE + openings - 1);
            case 3 -> openings == 0 ? TWO + wide : Math.min(WIDEST_OPEN_TWO, OPEN_TWO + openings - 1);
            default ->
                Math.min(
                        WIDE_TWO,
                        missing == length - 1 ? (openings == 0 ? ONE : OPEN_ONE) : TWO + length - 2 - missing);
        };
    }
}
