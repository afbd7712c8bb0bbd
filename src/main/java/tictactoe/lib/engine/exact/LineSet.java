package tictactoe.lib.engine.exact;

import tictactoe.core.game.SplitMix64;

/**
 * The lines that one side can still complete, each as a bit for every cell that it lacks. To the exact search a
 * position is nothing but the two sides' line sets, so positions that differ only in dead marks are one.
 */
final class LineSet {
    private final long[] lines;
    private final long[] shortened;
    private int size;

    LineSet(int capacity) {
        lines = new long[capacity];
        shortened = new long[capacity];
    }

    int size() {
        return size;
    }

    long line(int index) {
        return lines[index];
    }

    void clear() {
        size = 0;
    }

    /** Sound to skip a line that includes another: whoever completes the longer one has completed the shorter. */
    void add(long line) {
        int kept = 0;
        for (int index = 0; index < size; index++) {
            if ((lines[index] & ~line) == 0) {
                return;
            }
            if ((line & ~lines[index]) != 0) {
                lines[kept++] = lines[index];
            }
        }
        lines[kept] = line;
        size = kept + 1;
    }

    /**
     * Becomes another set after its own side took a cell, less the lines that then lack more than {@code longest}
     * marks. The lines keep their order.
     */
    void setAfterOwnMove(LineSet before, long cell, int longest) {
        int count = 0;
        for (int index = 0; index < before.size; index++) {
            if ((before.lines[index] & cell) != 0) {
                shortened[count++] = before.lines[index] & ~cell;
            }
        }
        size = 0;
        for (int index = 0; index < before.size; index++) {
            long line = before.lines[index];
            if ((line & cell) != 0 || (Long.bitCount(line) <= longest && !includesAShortened(line, count))) {
                lines[size++] = line & ~cell;
            }
        }
    }

    private boolean includesAShortened(long line, int count) {
        for (int index = 0; index < count; index++) {
            if ((shortened[index] & ~line) == 0) {
                return true;
            }
        }
        return false;
    }

    /** Becomes another set, or stays itself, without the lines through any of the cells. */
    void setWithout(LineSet before, long cells) {
        int kept = 0;
        for (int index = 0; index < before.size; index++) {
            lines[kept] = before.lines[index];
            kept += (lines[kept] & cells) == 0 ? 1 : 0;
        }
        size = kept;
    }

    /** The cells of all lines. */
    long cells() {
        long cells = 0;
        for (int index = 0; index < size; index++) {
            cells |= lines[index];
        }
        return cells;
    }

    /** The cells that the lines from one index up to another all have. */
    long commonCells(int start, int end) {
        long cells = -1L;
        for (int index = start; index < end; index++) {
            cells &= lines[index];
        }
        return cells;
    }

    /** The cells of the lines that lack exactly this number of marks. */
    long cellsOfLinesLacking(int marks) {
        long cells = 0;
        for (int index = 0; index < size; index++) {
            cells |= Long.bitCount(lines[index]) == marks ? lines[index] : 0;
        }
        return cells;
    }

    /** The cells that make two threats at once. No line is there twice, so the two threats differ. */
    long forks() {
        long once = 0;
        long twice = 0;
        for (int index = 0; index < size; index++) {
            long pair = Long.bitCount(lines[index]) == 2 ? lines[index] : 0;
            twice |= once & pair;
            once |= pair;
        }
        return twice;
    }

    /** The cells that leave this side no fork if its opponent takes one of them. */
    long cellsThatStopForks() {
        long stoppers = -1L;
        for (long forks = forks(); forks != 0; forks &= forks - 1) {
            long fork = Long.lowestOneBit(forks);
            long cells = 0;
            for (int index = 0; index < size; index++) {
                cells |= (lines[index] & fork) != 0 && Long.bitCount(lines[index]) == 2 ? lines[index] : 0;
            }
            boolean onlyTwoThreats = Long.bitCount(cells) == 3;
            stoppers &= onlyTwoThreats ? cells : fork;
        }
        return stoppers;
    }

    /** The sum of 2^-lacking over the lines, in units of {@link Potential#ONE}. */
    long potential() {
        long sum = 0;
        for (int index = 0; index < size; index++) {
            sum += Potential.of(Long.bitCount(lines[index]));
        }
        return sum;
    }

    /** Narrows, for each cell, the set of cells that lie on every line through it. */
    void narrowDominators(long[] dominators) {
        for (int index = 0; index < size; index++) {
            for (long cells = lines[index]; cells != 0; cells &= cells - 1) {
                dominators[Long.numberOfTrailingZeros(cells)] &= lines[index];
            }
        }
    }

    /** A hash that ignores the order of the lines. Different salts give independent hashes. */
    long hash(long salt) {
        long hash = 0;
        for (int index = 0; index < size; index++) {
            hash += SplitMix64.mix(lines[index] * salt + salt);
        }
        return hash;
    }

    /** Becomes another set with every cell renamed. */
    void setRenamed(LineSet before, int[] names) {
        size = before.size;
        for (int index = 0; index < size; index++) {
            lines[index] = renamed(before.lines[index], names);
        }
    }

    static long renamed(long cells, int[] names) {
        long image = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            image |= 1L << names[Long.numberOfTrailingZeros(rest)];
        }
        return image;
    }
}
