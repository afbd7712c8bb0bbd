package tictactoe.lib.engine.network;

import tictactoe.lib.engine.position.Shape;
import tictactoe.lib.engine.position.Weights;

/**
 * The features that both networks begin with: a cell's {@link Shape}, for the side to move (role 0) or the other
 * (role 1). A shape's row is not stored. It is the sum of the rows of its pairs of patterns, so that a rare shape
 * learns from the common ones.
 */
public final class ShapeFeatures {
    /** The features below this are shapes. */
    public static final int SUMMED = 2 * Shape.COUNT;
    /** The pairs follow, and from here on each network has its own features. */
    static final int END = SUMMED + 2 * Weights.PAIRS;

    private ShapeFeatures() {}

    static int of(int role, int shape) {
        return 2 * shape + role;
    }

    /** The stored features that a feature stands for. */
    public static void addParts(int feature, FeatureList parts) {
        if (feature >= SUMMED) {
            parts.add(feature);
            return;
        }
        for (int pair : Weights.pairsOf(feature / 2)) {
            if (pair >= Weights.EMPTY_PAIRS) {
                parts.add(SUMMED + 2 * pair + feature % 2);
            }
        }
    }
}
