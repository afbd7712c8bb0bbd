package tictactoe.lib.engine.position;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/**
 * What one more mark on a cell would make along one direction. The names are those of five in a row, but they hold
 * for every win length, because they count what is missing: a "four" lacks one mark and a "three" lacks two. A window
 * is a stretch of the win length with none of the opponent's marks and, where an overline wins nothing, with none of
 * one's own just beyond either end. A pattern is open if its marks lie in two
 * neighbouring windows, and wide if there are more ways than usual to go on with it.
 *
 * <p>Proofs rely on FOUR and above, and in renju on the open threes, which are exact. The rest only guide the search.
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
    /** An overline of X in renju, or two fours in one line. No {@link Shape} has it, and COUNT leaves it out. */
    public static final int FOUL = 15;

    static final int COUNT = 15;

    private static final int MAX_CACHED_LENGTH = 5;
    private static final Map<Integer, LinePattern> SHARED = new ConcurrentHashMap<>();

    private final int length;
    private final Variant variant;
    private final int radius;
    private final int viewBits;
    /**
     * Both sides' patterns by view, plus one, computed on first use; empty where views are too many. Threads share it
     * with no lock, as each sees either nothing or the one value that any of them would write.
     */
    private final byte[] cache;

    private LinePattern(int winLength, Variant variant) {
        this.variant = variant;
        length = winLength;
        radius = variant == Variant.FREESTYLE ? winLength - 1 : winLength;
        viewBits = 2 * radius + 1;
        cache = new byte[winLength <= MAX_CACHED_LENGTH ? 1 << (2 * viewBits) : 0];
    }

    static LinePattern shared(int winLength, Variant variant) {
        return SHARED.computeIfAbsent(
                winLength * Variant.values().length + variant.ordinal(), key -> new LinePattern(winLength, variant));
    }

    /** How many cells to each side a pattern depends on. */
    int radius() {
        return radius;
    }

    /** Roughly how many times longer a move takes at this win length than at five. */
    public static int slowness(int winLength) {
        return winLength <= MAX_CACHED_LENGTH ? 1 : winLength * winLength / 8;
    }

    /**
     * The first side's pattern in bits 0 to 3, and the second side's in bits 4 to 7. A view has one bit for each cell
     * within the radius, with the empty cell in question in the middle. A bit is set if that side could use the cell:
     * so in both views if it is empty, in one if it holds a mark, and in neither if it is off the board.
     */
    int ofBoth(long firstView, long secondView) {
        if (cache.length == 0) {
            return compute(firstView, secondView);
        }
        int index = (int) (firstView << viewBits | secondView);
        int known = cache[index] & 0xff;
        if (known == 0) {
            known = 1 + compute(firstView, secondView);
            cache[index] = (byte) known;
        }
        return known - 1;
    }

    private int compute(long firstView, long secondView) {
        return of(Mark.X, firstView, secondView) | of(Mark.O, secondView, firstView) << 4;
    }

    private int of(Mark mark, long usable, long theirUsable) {
        long empty = usable & theirUsable & ~(1L << radius);
        long marks = usable & ~empty;
        if (variant.restricts(mark) && hasOverline(marks)) {
            return FOUL;
        }
        long overlineCells = variant.overlineWins(mark) ? 0 : marks;
        int fewestMissing = length;
        int windows = 0;
        int openings = 0;
        long gaps = 0;
        long previousGaps = 0;
        for (int start = radius - length + 1; start <= radius; start++) {
            long window = ((1L << length) - 1) << start;
            int missing = Long.bitCount(window & empty);
            long ends = (window << 1 | window >> 1) & ~window;
            if ((usable & window) != window || (overlineCells & ends) != 0 || missing > fewestMissing) {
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
        int pattern = windows == 0 ? DEAD : name(fewestMissing, Long.bitCount(gaps), openings);
        return pattern == OPEN_FOUR && openings == 0 && variant.restricts(mark) ? FOUL : pattern;
    }

    /** In a view, every run that long holds the middle cell. */
    private boolean hasOverline(long marks) {
        long starts = marks;
        for (int steps = 1; steps <= length; steps++) {
            starts &= marks >> steps;
        }
        return starts != 0;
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
