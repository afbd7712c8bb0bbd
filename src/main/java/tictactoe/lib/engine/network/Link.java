package tictactoe.lib.engine.network;

import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Shape;

/**
 * A cell that holds a threat, and another promising cell that one line of five can join to it. It tells threats that
 * work together from as many that lie apart.
 */
final class Link {
    /** A cell's class is made of the grades of its best two lines. */
    private static final int CLASSES = Crossing.GRADES * (Crossing.GRADES + 1) / 2;
    /** Less than two open twos is not promising, and counts as class 0. */
    private static final int WEAKEST = classOf(Crossing.OPEN_TWO_GRADE, Crossing.OPEN_TWO_GRADE);

    /** By the grade of the joining line: nothing, a two, short of forcing, or forcing. */
    private static final int[] STRENGTH = {0, 1, 2, 2, 3, 3, 3};

    static final int FEATURES = 4 * CLASSES * CLASSES;

    private static final byte[] CLASS_BY_SHAPE = new byte[Shape.COUNT];

    static {
        for (int shape = 0; shape < Shape.COUNT; shape++) {
            int found = classOf(Crossing.grade(Shape.pattern(shape, 0)), Crossing.grade(Shape.pattern(shape, 1)));
            CLASS_BY_SHAPE[shape] = (byte) (found < WEAKEST ? 0 : found);
        }
    }

    private Link() {}

    private static int classOf(int best, int second) {
        return best * (best + 1) / 2 + second;
    }

    /** Adds a side's links from a cell to some of its {@link Crossing#inReach}, as features from the given first one on. */
    static void add(Position position, int side, int cell, int direction, int cells, int first, FeatureList features) {
        int strength = STRENGTH[Crossing.grade(position.pattern(side, cell, direction))];
        int group = first + (strength * CLASSES + CLASS_BY_SHAPE[position.shape(side, cell)]) * CLASSES;
        int step = Grid.step(direction);
        for (int left = cells; left != 0; left &= left - 1) {
            int other = cell + (Integer.numberOfTrailingZeros(left) - Crossing.REACH) * step;
            int found = CLASS_BY_SHAPE[position.shape(side, other)];
            features.addUnlessZero(found, group + found);
        }
    }
}
