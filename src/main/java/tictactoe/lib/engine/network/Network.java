package tictactoe.lib.engine.network;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A network with one hidden layer. Each feature has a row of weights, one for each hidden unit. The rows of the
 * features that are present are summed, negative sums become zero, and the output is a weighted sum of the rest.
 *
 * <p>All of it is whole numbers, so every machine gets the same output. Four units share a long, 16 bits each, so one
 * addition serves all four.
 */
public final class Network {
    public static final int UNITS = 32;
    /** A weight of one is stored as this. */
    public static final int ONE = 256;

    static final int WORDS = UNITS / 4;

    /**
     * Added to four signed sums to make each positive, which undoes the borrow of a negative one from its neighbour.
     */
    private static final long BIAS = 0x8000_8000_8000_8000L;

    private final int[] outputWeights = new int[UNITS];
    private final long[][] rows;

    /** Takes a row for each stored feature, in the order of {@link ShapeFeatures}, and then the output's weights. */
    public Network(short[] weights) {
        int stored = weights.length / UNITS - 1;
        Arrays.setAll(outputWeights, unit -> weights[stored * UNITS + unit]);
        rows = new long[ShapeFeatures.SUMMED + stored][WORDS];
        for (int index = 0; index < stored * UNITS; index++) {
            rows[ShapeFeatures.SUMMED + index / UNITS][index % UNITS / 4] += (long) weights[index] << 16 * (index % 4);
        }
        FeatureList parts = new FeatureList();
        for (int feature = 0; feature < ShapeFeatures.SUMMED; feature++) {
            parts.clear();
            ShapeFeatures.addParts(feature, parts);
            sum(rows[feature], parts, 1, rows[feature]);
        }
    }

    /** A file of this package. */
    static Network read(String name) {
        try (InputStream file = requireNonNull(Network.class.getResourceAsStream(name))) {
            return new Network(weights(file.readAllBytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A network's file holds 16-bit numbers, the high byte first. */
    public static short[] weights(byte[] file) {
        short[] weights = new short[file.length / Short.BYTES];
        ByteBuffer.wrap(file).asShortBuffer().get(weights);
        return weights;
    }

    /** Adds (1) or subtracts (-1) the features' rows. Written out word by word, so that the sums stay in registers. */
    void sum(long[] start, FeatureList features, int sign, long[] result) {
        long a = 0;
        long b = 0;
        long c = 0;
        long d = 0;
        long e = 0;
        long f = 0;
        long g = 0;
        long h = 0;
        for (int index = 0; index < features.size(); index++) {
            long[] row = rows[features.get(index)];
            h += row[7];
            g += row[6];
            f += row[5];
            e += row[4];
            d += row[3];
            c += row[2];
            b += row[1];
            a += row[0];
        }
        result[7] = start[7] + sign * h;
        result[6] = start[6] + sign * g;
        result[5] = start[5] + sign * f;
        result[4] = start[4] + sign * e;
        result[3] = start[3] + sign * d;
        result[2] = start[2] + sign * c;
        result[1] = start[1] + sign * b;
        result[0] = start[0] + sign * a;
    }

    /** The output for such sums, on a scale where one is the given unit. */
    int output(long[] sums, int unit) {
        long output = 0;
        for (int word = 0; word < WORDS; word++) {
            long biased = sums[word] + BIAS;
            long positive = biased & BIAS;
            long active = biased & (positive - (positive >>> 15));
            output += (active & 0xffff) * outputWeights[4 * word]
                    + (active >>> 16 & 0xffff) * outputWeights[4 * word + 1]
                    + (active >>> 32 & 0xffff) * outputWeights[4 * word + 2]
                    + (active >>> 48) * outputWeights[4 * word + 3];
        }
        return (int) (output * unit / (ONE * ONE));
    }

    /** As {@link #sum} and then {@link #output}, but unit by unit: slow, and safe where 16 bits would overflow. */
    int wideOutput(long[] start, FeatureList features, int unit) {
        long output = 0;
        for (int hidden = 0; hidden < UNITS; hidden++) {
            long sum = unpack(start, hidden);
            for (int index = 0; index < features.size(); index++) {
                sum += unpack(rows[features.get(index)], hidden);
            }
            output += Math.max(0, sum) * outputWeights[hidden];
        }
        return (int) (output * unit / (ONE * ONE));
    }

    private static long unpack(long[] words, int hidden) {
        return ((words[hidden / 4] + BIAS) >>> 16 * (hidden % 4) & 0xffff) - 0x8000;
    }
}
