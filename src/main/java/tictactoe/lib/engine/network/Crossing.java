package tictactoe.lib.engine.network;

import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.LinePattern;
import tictactoe.lib.engine.position.Position;

/**
 * A cell of a line where something promising crosses that line: a mark there would make at least a three, or two open
 * twos, in the other directions. A combination runs from one crossing to the next, and no one cell's shape shows that.
 */
final class Crossing {
    /** Kind 0 is no crossing. */
    private static final int KINDS = 14;
    /** The marks of a line of five are at most this many steps apart. */
    static final int REACH = 4;

    /** One for each kind and distance. */
    static final int FEATURES = KINDS * REACH;

    static final int GRADES = 7;
    static final int OPEN_TWO_GRADE = 2;
    /** From an open three on, the opponent has to answer. */
    static final int FORCING_GRADE = 4;

    /** By {@link LinePattern}: nothing, two, open two, three, open three, four, or more. */
    private static final int[] GRADE = {0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 6, 6};
    /** By the best grade, then the second best. */
    private static final byte[][] KIND_BY_GRADES = {
        {0}, {0, 0}, {0, 0, 1}, {2, 2, 3, 4}, {5, 5, 6, 7, 8}, {9, 9, 10, 11, 12, 12}, {13, 13, 13, 13, 13, 13, 13}
    };

    private static final byte[] KIND_BY_THREE_PATTERNS = new byte[1 << 12];

    static {
        for (int patterns = 0; patterns < KIND_BY_THREE_PATTERNS.length; patterns++) {
            int a = grade(patterns & 0xf);
            int b = grade(patterns >> 4 & 0xf);
            int c = grade(patterns >> 8);
            int best = Math.max(a, Math.max(b, c));
            int worst = Math.min(a, Math.min(b, c));
            KIND_BY_THREE_PATTERNS[patterns] = KIND_BY_GRADES[best][a + b + c - best - worst];
        }
    }

    private Crossing() {}

    static int grade(int pattern) {
        return GRADE[pattern];
    }

    /** A bit for each other empty cell that could join this one in a side's line. The cell itself would be bit REACH. */
    static int inReach(Position position, int side, int cell, int direction) {
        int line = Grid.line(cell, direction);
        int place = Grid.place(cell, direction);
        int blocked = ~(position.usable(line, side) << REACH >>> place);
        int afterLast = Integer.lowestOneBit((blocked & -1 << REACH) | 1 << (2 * REACH + 1));
        int first = Integer.highestOneBit((blocked & ((1 << REACH) - 1)) << 1 | 1);
        return (afterLast - first) & ~(1 << REACH) & position.usable(line, side ^ 1) << REACH >>> place;
    }

    /** Adds a side's crossings on such cells, as features from the given first one on. */
    static void add(Position position, int side, int cell, int direction, int cells, int first, FeatureList features) {
        int step = Grid.step(direction);
        for (int left = cells; left != 0; left &= left - 1) {
            int steps = Integer.numberOfTrailingZeros(left) - REACH;
            int patterns = position.patterns(side, cell + steps * step);
            int kind = KIND_BY_THREE_PATTERNS[(patterns << 16 | patterns) >> 4 * (direction + 1) & 0xfff];
            features.addUnlessZero(kind, first + kind * REACH + Math.abs(steps) - 1);
        }
    }
}
