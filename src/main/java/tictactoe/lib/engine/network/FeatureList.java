package tictactoe.lib.engine.network;

import java.util.Arrays;

/** A network's input: the numbers of the features that are present, each as often as it is. It is filled again and again. */
public final class FeatureList {
    private int[] numbers = new int[256];
    private int size;

    public void clear() {
        size = 0;
    }

    void add(int feature) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * size);
        }
        numbers[size++] = feature;
    }

    /** Without a branch, for a condition that the processor could not foresee. */
    void addUnlessZero(int condition, int feature) {
        add(feature);
        size -= ~(condition | -condition) >>> 31;
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return numbers[index];
    }
}
