package tictactoe.lib.engine.position;

import tictactoe.rules.Cell;
import tictactoe.rules.Rules;
import tictactoe.rules.Variant;

/** The marks of a {@link Position}, as bits along every row, column and diagonal. */
final class Bitboards {
    private final LinePattern linePattern;
    private final int radius;
    private final long viewMask;
    /** By line, then side: a bit for each place that is empty or holds that side's mark. */
    private final int[] usable = new int[Grid.LINES * 2];

    Bitboards(Rules rules, Variant variant) {
        linePattern = LinePattern.shared(rules.winLength(), variant);
        radius = linePattern.radius();
        viewMask = (1L << (2 * radius + 1)) - 1;
        for (Cell cell : rules.cells()) {
            flip(Grid.number(cell), 0);
            flip(Grid.number(cell), 1);
        }
    }

    /** Takes a cell from a side, as a mark of its opponent does, or gives it back. */
    void flip(int cell, int side) {
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            usable[2 * Grid.line(cell, direction) + side] ^= 1 << Grid.place(cell, direction);
        }
    }

    int usable(int line, int side) {
        return usable[2 * line + side];
    }

    /** A bit for each place that is within the pattern radius of the given one. */
    int around(int place) {
        return (int) (viewMask << place >>> radius);
    }

    /** Side 0's pattern in bits 0 to 3 and side 1's in bits 16 to 19, from the places that each can use. */
    int patternsAt(long first, long second, int place) {
        int both = linePattern.ofBoth(first << radius >>> place & viewMask, second << radius >>> place & viewMask);
        return (both | both << 12) & 0x000f000f;
    }

    /** Both sides' patterns on an empty cell, four bits for each direction, worked out afresh. */
    int patternsOf(int cell) {
        int patterns = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int line = Grid.line(cell, direction);
            patterns |= patternsAt(usable(line, 0), usable(line, 1), Grid.place(cell, direction)) << 4 * direction;
        }
        return patterns;
    }

    /**
     * The pattern that a side would have on a cell if its opponent first took the cell {@code steps} along the line.
     */
    int patternIfBlocked(int side, int cell, int direction, int steps) {
        int line = Grid.line(cell, direction);
        int place = Grid.place(cell, direction);
        int kept = ~(1 << (place + steps));
        int first = usable(line, 0) & (side == 0 ? kept : -1);
        int second = usable(line, 1) & (side == 1 ? kept : -1);
        return patternsAt(first, second, place) >> 16 * side & 0xf;
    }

    /** Whether the cell {@code steps} along a line is on the board and empty. */
    boolean isEmptyAlong(int cell, int direction, int steps) {
        int place = Grid.place(cell, direction) + steps;
        return place >= 0 && place < Grid.STRIDE && (emptyIn(Grid.line(cell, direction)) >>> place & 1) != 0;
    }

    /** A bit for each empty place of a line. A row's line has the row's number. */
    int emptyIn(int line) {
        return usable(line, 0) & usable(line, 1);
    }

    boolean canUse(int cell, int side) {
        return (usable(Grid.row(cell), side) >>> Grid.column(cell) & 1) != 0;
    }

    /** How many of a side's marks follow a cell without a gap, forwards (1) or backwards (-1). */
    int runBeside(int side, int cell, int direction, int sign) {
        int line = Grid.line(cell, direction);
        long gaps = ~(usable(line, side) & ~usable(line, side ^ 1));
        int place = Grid.place(cell, direction);
        return sign > 0
                ? Long.numberOfTrailingZeros(gaps >> (place + 1))
                : Math.min(place, Long.numberOfLeadingZeros(gaps << 1 << (Long.SIZE - 1 - place)));
    }
}
