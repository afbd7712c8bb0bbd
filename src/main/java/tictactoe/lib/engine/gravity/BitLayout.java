package tictactoe.lib.engine.gravity;

import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/**
 * Sets of cells as the bits of a {@code long}: column after column, each from the bottom up. One spare bit above each
 * column stays clear, so no line runs from one column's top into the next.
 */
public final class BitLayout {
    /** Every cell. */
    final long cells;

    /** The top row and every second row below it: the even rows of Connect Four. */
    final long upperCells;

    private final Rules rules;
    private final int stride;
    private final int winLength;
    private final long bottom;
    /** Whether the unrolled code for four in a row applies. With fewer columns its shifts could pass 63. */
    private final boolean four;

    public BitLayout(Rules rules) {
        this.rules = rules;
        stride = rules.rows() + 1;
        winLength = rules.winLength();
        four = winLength == 4 && rules.columns() >= 4;
        long row = 0;
        for (int column = 0; column < rules.columns(); column++) {
            row |= 1L << column * stride;
        }
        bottom = row;
        cells = bottom * ((1L << rules.rows()) - 1);
        upperCells = bottom * (0xAAAA_AAAA_AAAA_AAAAL >>> (Long.SIZE - rules.rows()));
    }

    public static boolean fits(Rules rules) {
        return (rules.rows() + 1) * rules.columns() <= Long.SIZE;
    }

    Rules rules() {
        return rules;
    }

    long bit(Cell cell) {
        return 1L << ((cell.column() - 1) * stride + rules.rows() - cell.row());
    }

    Cell cell(long bit) {
        int index = Long.numberOfTrailingZeros(bit);
        return new Cell(rules.rows() - index % stride, index / stride + 1);
    }

    /** The lowest free cell of each column. */
    long playable(long taken) {
        return (taken + bottom) & cells;
    }

    /** The moves after which the opponent, with these threats, does not win at once. */
    long safeMoves(long taken, long threats) {
        long playable = playable(taken);
        long forced = playable & threats;
        if (forced == 0) {
            return playable & ~(threats >>> 1);
        }
        return (forced & (forced - 1)) == 0 ? forced & ~(threats >>> 1) : 0;
    }

    /** In each column the cells below the lowest of the given ones, or all if it has none. */
    long below(long given) {
        long capped = given | bottom << (stride - 1);
        return (capped - bottom) & ~capped;
    }

    /** The column of a cell. */
    long column(long bit) {
        long base = Long.highestOneBit(bottom & (bit | (bit - 1)));
        return (base << (stride - 1)) - base;
    }

    /** The free cells that would complete a line with these marks. */
    long threats(long marks, long taken) {
        long completing = four
                ? (marks << 1 & marks << 2 & marks << 3)
                        | completingFour(marks, stride - 1)
                        | completingFour(marks, stride)
                        | completingFour(marks, stride + 1)
                : completing(marks, 1)
                        | completing(marks, stride - 1)
                        | completing(marks, stride)
                        | completing(marks, stride + 1);
        return completing & (cells ^ taken);
    }

    private static long completingFour(long marks, int step) {
        long pairs = marks & marks >>> step;
        long triples = pairs & pairs >>> step;
        return triples >>> step
                | triples << 3 * step
                | (pairs << 2 * step & marks >>> step)
                | (pairs >>> step & marks << step);
    }

    /** The cells of the windows that lack at most one mark. */
    private long completing(long marks, int step) {
        long full = -1;
        long nearlyFull = -1;
        long next = marks;
        for (int place = 0; place < winLength; place++, next >>>= step) {
            nearlyFull = (nearlyFull & next) | full;
            full &= next;
        }
        return spread(nearlyFull, step);
    }

    private long spread(long starts, int step) {
        long covered = starts;
        for (int place = 1; place < winLength; place++) {
            covered |= covered << step;
        }
        return covered;
    }

    boolean hasLine(long set) {
        return (lineStarts(set, stride)
                        | lineStarts(set, stride - 1)
                        | lineStarts(set, stride + 1)
                        | lineStarts(set, 1))
                != 0;
    }

    /** How many lines within a set go through a cell, other than upright ones. */
    int linesThrough(long bit, long set) {
        return linesThrough(bit, set, stride - 1) + linesThrough(bit, set, stride) + linesThrough(bit, set, stride + 1);
    }

    private int linesThrough(long bit, long set, int step) {
        return Long.bitCount(lineStarts(set, step) & ~lineStarts(set ^ bit, step));
    }

    private long lineStarts(long set, int step) {
        long starts = set & set >>> step;
        if (four) {
            return starts & starts >>> 2 * step;
        }
        for (int length = 2; length < winLength; length++) {
            starts &= starts >>> step;
        }
        return starts;
    }

    /**
     * A number that only this position has. In each column, the sum of the mover's marks and all marks lies in a range
     * that belongs to the column's height, and never carries into the next column.
     */
    static long key(long own, long taken) {
        return own + taken;
    }

    /** The same for a position and its mirror image. */
    long symmetricKey(long own, long taken) {
        long key = key(own, taken);
        long mirrored = 0;
        long rest = key;
        for (int column = 0; column < rules.columns(); column++, rest >>>= stride) {
            mirrored = mirrored << stride | (rest & ((1L << stride) - 1));
        }
        return Math.min(key, mirrored);
    }
}
