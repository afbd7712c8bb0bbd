package tictactoe.tools;

import static tictactoe.lib.engine.network.Network.UNITS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import tictactoe.lib.engine.network.Network;
import tictactoe.lib.engine.search.Evaluator;

/**
 * A {@link Network} in floating point, which learns by gradient descent (AdamW) on the cross-entropy. An example's one
 * output is the log-odds of its chance; several outputs compete in a softmax.
 */
final class NetworkTrainer {
    private static final int BATCH = 256;
    private static final int WARM_UP_STEPS = 50;
    private static final double DECAY = 0.03;
    /** Most moves of a shortlist are rightly given no chance, and learning from those would take most of the time. */
    private static final float NEGLIGIBLE = 0.002f;

    /** A softmax is the same if all outputs rise together, so this pulls them back before they drift out of range. */
    private static final double ANCHOR = 0.003;

    private static final int COUNT_MASK = (1 << Example.COUNT_BITS) - 1;

    private final Random random = new Random(1);
    /** A row for each stored feature, and a last one for the output. */
    private final float[][] weights;

    private final float[][] gradient;
    private final float[][] momentum;
    private final float[][] variance;
    private final float[][] hidden = new float[Evaluator.SHORTLIST][UNITS];
    private final double[] predicted = new double[Evaluator.SHORTLIST];
    private final float[] slopes = new float[UNITS];
    private final int output;
    private double drift;

    /** Starts from weights as {@link Network} takes them. */
    NetworkTrainer(short[] start) {
        output = start.length / UNITS - 1;
        weights = new float[output + 1][UNITS];
        gradient = new float[output + 1][UNITS];
        momentum = new float[output + 1][UNITS];
        variance = new float[output + 1][UNITS];
        for (int index = 0; index < start.length; index++) {
            weights[index / UNITS][index % UNITS] = (float) start[index] / Network.ONE;
        }
    }

    /** The rate falls in a straight line to nothing. */
    void learn(List<Example> examples, int epochs, double rate) {
        List<Example> order = new ArrayList<>(examples);
        int steps = epochs * order.size() / BATCH;
        int seen = 0;
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(order, random);
            for (Example example : order) {
                predict(example);
                addGradient(example);
                if (++seen % BATCH == 0) {
                    double step = (double) seen / BATCH;
                    step((float) (rate * Math.min(step / WARM_UP_STEPS, 1 - step / steps)));
                }
            }
        }
    }

    /** The mean squared error of the chances, or the mean cross-entropy of the choices. */
    double loss(List<Example> examples) {
        double loss = 0;
        for (Example example : examples) {
            predict(example);
            float[] targets = example.targets();
            for (int index = 0; index < targets.length; index++) {
                loss += targets.length == 1
                        ? Math.pow(predicted[0] - targets[0], 2)
                        : -targets[index] * Math.log(predicted[index]);
            }
        }
        return loss / examples.size();
    }

    private void predict(Example example) {
        int count = example.inputs().length;
        double total = count == 1 ? 1 : 0;
        for (int index = 0; index < count; index++) {
            predicted[index] = StrictMath.exp(forward(example.inputs()[index], hidden[index]));
            total += predicted[index];
        }
        drift = count == 1 ? 0 : StrictMath.log(total);
        for (int index = 0; index < count; index++) {
            predicted[index] /= total;
        }
    }

    private double forward(int[] input, float[] sums) {
        Arrays.fill(sums, 0);
        for (int entry : input) {
            addTimes(entry & COUNT_MASK, weights[entry >> Example.COUNT_BITS], sums);
        }
        double result = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            sums[unit] = Math.max(0, sums[unit]);
            result += sums[unit] * weights[output][unit];
        }
        return result;
    }

    private void addGradient(Example example) {
        for (int index = 0; index < example.inputs().length; index++) {
            float error = (float) (predicted[index] * (1 + ANCHOR * drift)) - example.targets()[index];
            if (Math.abs(error) < NEGLIGIBLE) {
                continue;
            }
            addTimes(error, hidden[index], gradient[output]);
            for (int unit = 0; unit < UNITS; unit++) {
                slopes[unit] = hidden[index][unit] > 0 ? error * weights[output][unit] : 0;
            }
            for (int entry : example.inputs()[index]) {
                addTimes(entry & COUNT_MASK, slopes, gradient[entry >> Example.COUNT_BITS]);
            }
        }
    }

    private static void addTimes(float factor, float[] row, float[] sums) {
        for (int unit = 0; unit < UNITS; unit++) {
            sums[unit] += factor * row[unit];
        }
    }

    private void step(float rate) {
        float kept = (float) (1 - rate * DECAY);
        for (int row = 0; row <= output; row++) {
            float[] slope = gradient[row];
            float[] mean = momentum[row];
            float[] square = variance[row];
            float[] weight = weights[row];
            for (int unit = 0; unit < UNITS; unit++) {
                // The tiny terms keep the averages of a rare feature from becoming subnormal, which is slow.
                mean[unit] += 0.1f * (slope[unit] - mean[unit]) + 1e-12f;
                square[unit] += 0.01f * (slope[unit] * slope[unit] - square[unit]) + 1e-12f;
                weight[unit] = kept * weight[unit] - rate * mean[unit] / ((float) Math.sqrt(square[unit]) + 0.05f);
                slope[unit] = 0;
            }
        }
    }

    /** As {@link Network} takes them. */
    short[] rounded() {
        short[] rounded = new short[weights.length * UNITS];
        for (int index = 0; index < rounded.length; index++) {
            rounded[index] = (short) Math.round(weights[index / UNITS][index % UNITS] * Network.ONE);
        }
        return rounded;
    }
}
