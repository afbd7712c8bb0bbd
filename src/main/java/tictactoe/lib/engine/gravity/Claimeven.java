package tictactoe.lib.engine.gravity;

/**
 * Bounds a score with no search, by a pairing strategy for the side that is not to move. It pairs the free cells of each
 * column from the top, and answers the lower cell of a pair with the upper one: Allis's claimeven. A column with an odd
 * number of free cells has its lowest left over, and those cells are paired with each other: his baseinverse. If the
 * cells that the mover can then get hold no line, the mover cannot win.
 */
final class Claimeven {
    static final int NO_BOUND = Integer.MAX_VALUE;

    private static final int DRAW = 0;
    private static final int LOSS = -1;

    private final BitLayout layout;

    Claimeven(BitLayout layout) {
        this.layout = layout;
    }

    /**
     * The most that the side to move can score.
     *
     * @param threats the other side's
     */
    int upperBound(long own, long taken, long threats) {
        long free = layout.cells ^ taken;
        long playable = layout.playable(taken);
        long leftOver = playable & layout.upperCells;
        long claimed = (free & layout.upperCells) ^ leftOver;
        // The game ends before a column is filled past a claimed threat.
        long reachable = own | (free & ~layout.upperCells & layout.below(threats & claimed));
        if (Long.bitCount(leftOver) % 2 == 0) {
            if (canMakeLine(reachable, leftOver)) {
                return NO_BOUND;
            }
            return layout.hasLine((taken ^ own) | claimed) ? LOSS : DRAW;
        }
        // One cell too many to pair. A threat on a lower cell makes up for it: that column is paired from the threat
        // down, and sooner or later the mover has to play below it.
        for (long odd = threats & ~layout.upperCells & ~playable; odd != 0; odd &= odd - 1) {
            long threat = Long.lowestOneBit(odd);
            long column = layout.column(threat) & free;
            long belowThreat = column & layout.upperCells & (threat - 1);
            if (!canMakeLine((reachable & ~column) | belowThreat, leftOver ^ (playable & column))) {
                return LOSS;
            }
        }
        return layout.hasLine(own | free) ? NO_BOUND : DRAW;
    }

    /** Whether some cells, with one of each two neighbours among the paired cells, hold a line. */
    private boolean canMakeLine(long cells, long paired) {
        if (layout.hasLine(cells)) {
            return true;
        }
        if (paired == 0 || !layout.hasLine(cells | paired)) {
            return false;
        }
        long first = Long.lowestOneBit(paired);
        long second = Long.lowestOneBit(paired ^ first);
        long rest = paired ^ first ^ second;
        return canMakeLine(cells | first, rest) || canMakeLine(cells | second, rest);
    }
}
