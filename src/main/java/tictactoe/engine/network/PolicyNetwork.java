package tictactoe.engine.network;

import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Weights;

/** How likely each move of a {@link Position} is to be the best, judged by its {@link MoveFeatures}. */
public final class PolicyNetwork {
    private static final class Shipped {
        static final Network NETWORK = Network.read("policy.bin");
    }

    private static final long[] NOTHING = new long[Network.WORDS];

    private final Network network = Shipped.NETWORK;
    private final MoveFeatures seen;
    private final Features features = new Features();
    private final long[] sharedSums = new long[Network.WORDS];
    private final long[] sums = new long[Network.WORDS];

    public PolicyNetwork(Position position) {
        seen = new MoveFeatures(position);
    }

    /** Prepares {@link #appeal} for the current position. */
    public void look() {
        features.clear();
        seen.addShared(features);
        network.sum(NOTHING, features, 1, sharedSums);
    }

    /** On the scale of {@link MoveList#appeal}. Only its difference from another move's means anything. */
    public int appeal(int cell) {
        features.clear();
        seen.addOwn(cell, features);
        network.sum(sharedSums, features, 1, sums);
        return network.output(sums, Weights.APPEAL_UNIT);
    }
}
