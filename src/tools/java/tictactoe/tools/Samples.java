package tictactoe.tools;

import java.util.ArrayList;
import java.util.List;

/** Measurements of one thing. */
public final class Samples {
    private final List<Double> values = new ArrayList<>();

    public void add(double millis) {
        values.add(millis);
    }

    public void addMillisSince(long startNanos) {
        add((System.nanoTime() - startNanos) / 1e6);
    }

    public double percentile(int percent) {
        return values.stream().sorted().toList().get(Math.max(0, (values.size() * percent + 99) / 100 - 1));
    }

    public double median() {
        return percentile(50);
    }

    public int count() {
        return values.size();
    }
}
