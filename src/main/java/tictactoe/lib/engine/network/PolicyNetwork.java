package tictactoe.lib.engine.network;

import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Weights;

/** How likely each move of a {@link Position} is to be the best, judged by its {@link MoveFeatures}. */
public final class PolicyNetwork {
    private static final long[] NOTHING = new long[Network.WORDS];

    private final Network network;
    private final MoveFeatures seen;
    private final FeatureList features = new FeatureList();
    private final long[] sharedSums = new long[Network.WORDS];
    private final long[] sums = new long[Network.WORDS];

    public PolicyNetwork(Position position, Network network) {
        this.network = network;
        seen = new MoveFeatures(position);
    }

    /** Prepares {@link #policy} for the current position. */
    public void prepare() {
        features.clear();
        seen.addShared(features);
        network.sum(NOTHING, features, 1, sharedSums);
    }

    /** On the scale of {@link MoveList#policy}. Only its difference from another move's means anything. */
    public int policy(int cell) {
        features.clear();
        seen.addOwn(cell, features);
        network.sum(sharedSums, features, 1, sums);
        return network.output(sums, Weights.POLICY_UNIT);
    }
}
