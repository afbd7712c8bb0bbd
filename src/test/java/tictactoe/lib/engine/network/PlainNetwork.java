package tictactoe.lib.engine.network;

import static tictactoe.lib.engine.network.Network.ONE;
import static tictactoe.lib.engine.network.Network.UNITS;

import java.io.IOException;
import java.io.InputStream;

/** What a {@link Network} computes, one unit at a time and in numbers that cannot overflow. */
final class PlainNetwork {
    final short[] weights;

    PlainNetwork(short[] weights) {
        this.weights = weights;
    }

    static PlainNetwork shipped(String name) throws IOException {
        try (InputStream file = Network.class.getResourceAsStream(name)) {
            return new PlainNetwork(Network.weights(file.readAllBytes()));
        }
    }

    int output(FeatureList features, int scale) {
        FeatureList parts = new FeatureList();
        for (int index = 0; index < features.size(); index++) {
            ShapeFeatures.addParts(features.get(index), parts);
        }
        long output = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            long sum = 0;
            for (int index = 0; index < parts.size(); index++) {
                sum += weights[(parts.get(index) - ShapeFeatures.SUMMED) * UNITS + unit];
            }
            output += Math.max(0, sum) * weights[weights.length - UNITS + unit];
        }
        return (int) (output * scale / (ONE * ONE));
    }
}
