package tictactoe.lib.engine.network;

import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.UndoStack;

/**
 * Who stands better in a {@link Position}, judged by its {@link ValueFeatures}. The sum of the shapes' rows is
 * updated move by move, but only when it is asked for: most moves of a search are forced, and nobody asks.
 */
public final class ValueNetwork {
    /** A game rarely has this many features of threats. Scattered marks can give thousands, whose sums overflow. */
    private static final int MAX_PACKED_FEATURES = 512;

    private final Position position;
    private final Network network;
    /** By the side to move and the number of marks: the sum of the shapes' rows. An empty board's is zero. */
    private final long[][][] shapeSums;
    /** Which marks each of those sums is for. */
    private final long[][] keys;

    private final FeatureList added = new FeatureList();
    private final FeatureList removed = new FeatureList();
    private final long[] sums = new long[Network.WORDS];

    public ValueNetwork(Position position, Network network) {
        this.position = position;
        this.network = network;
        shapeSums = new long[2][position.rules().cellCount() + 1][Network.WORDS];
        keys = new long[2][position.rules().cellCount() + 1];
    }

    /** For the side to move, on the scale of {@link Scores}. */
    public int estimate() {
        int mover = position.toMove();
        int known = position.moveCount();
        while (known > 0 && keys[mover][known] != position.keyAfter(known)) {
            known--;
        }
        for (; known < position.moveCount(); known++) {
            follow(known, mover);
        }
        added.clear();
        ValueFeatures.addThreats(position, added);
        if (added.size() > MAX_PACKED_FEATURES) {
            return Scores.asEstimate(network.wideOutput(shapeSums[mover][known], added, Scores.ODDS_UNIT));
        }
        network.sum(shapeSums[mover][known], added, 1, sums);
        return Scores.asEstimate(network.output(sums, Scores.ODDS_UNIT));
    }

    private void follow(int move, int mover) {
        UndoStack undoStack = position.undoStack();
        added.clear();
        removed.clear();
        for (int change = undoStack.start(move), end = undoStack.end(move); change < end; change++) {
            for (int side = 0; side < 2; side++) {
                int before = undoStack.shapeBefore(change, side);
                int after = undoStack.shapeAfter(change, side);
                removed.addUnlessZero(before ^ after, ShapeFeatures.of(side ^ mover, before));
                added.addUnlessZero(before ^ after, ShapeFeatures.of(side ^ mover, after));
            }
        }
        network.sum(shapeSums[mover][move], added, 1, sums);
        network.sum(sums, removed, -1, shapeSums[mover][move + 1]);
        keys[mover][move + 1] = position.keyAfter(move + 1);
    }
}
