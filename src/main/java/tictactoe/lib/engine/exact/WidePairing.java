package tictactoe.lib.engine.exact;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;

/**
 * Looks for a {@link Pairing} of any number of cells, by local search: it gives a line that has no pair the one that
 * breaks the fewest others. A line weighs the more, the more often it was found without, which leads out of dead ends.
 * Each search starts from the pairs of the last, as the next position is seldom much different.
 */
final class WidePairing {
    private static final int NONE = -1;

    private final int[] partners = new int[WideLines.CELLS];
    private final SplitMix64 rng = new SplitMix64(0);
    private final Budget budget;

    private List<int[]> lines = List.of();
    private final BitSet[] linesThrough = new BitSet[WideLines.CELLS];
    // By line.
    private int[] pairs = {};
    private int[] weights = {};
    private final BitSet open = new BitSet();
    private final BitSet shared = new BitSet();

    WidePairing(Budget budget) {
        this.budget = budget;
        Arrays.fill(partners, NONE);
        Arrays.setAll(linesThrough, cell -> new BitSet());
    }

    /** Whether it finds one within {@code steps}. Every line must lack two cells or more. */
    boolean exists(WideLines attack, long steps) {
        setUp(attack.lines());
        for (long step = 0; step < steps && !open.isEmpty(); step++) {
            budget.spend();
            int next = open.nextSetBit(rng.below(lines.size()));
            int line = next < 0 ? open.nextSetBit(0) : next;
            weights[line]++;
            pairUp(lines.get(line));
        }
        return open.isEmpty();
    }

    /** The other cell of this one's pair, or a negative number. */
    int partner(int cell) {
        return partners[cell];
    }

    private void setUp(List<int[]> lines) {
        this.lines = lines;
        pairs = new int[lines.size()];
        weights = new int[lines.size()];
        open.clear();
        open.set(0, lines.size());
        Arrays.stream(linesThrough).forEach(BitSet::clear);
        for (int line = 0; line < lines.size(); line++) {
            weights[line] = 1;
            for (int cell : lines.get(line)) {
                linesThrough[cell].set(line);
            }
        }
        for (int cell = 0; cell < partners.length; cell++) {
            if (partners[cell] > cell) {
                count(cell, partners[cell], 1);
            }
        }
    }

    /** Only neighbours are tried, as they lie on the most lines together. */
    private void pairUp(int[] line) {
        int best = 0;
        long bestGain = Long.MIN_VALUE;
        int first = rng.below(line.length - 1);
        for (int tried = 0; tried < line.length - 1; tried++) {
            int index = (first + tried) % (line.length - 1);
            int one = line[index];
            int other = line[index + 1];
            long gain = weigh(one, other, 0) - weigh(one, partners[one], 1) - weigh(other, partners[other], 1);
            if (gain > bestGain) {
                bestGain = gain;
                best = index;
            }
        }
        separate(line[best]);
        separate(line[best + 1]);
        partners[line[best]] = line[best + 1];
        partners[line[best + 1]] = line[best];
        count(line[best], line[best + 1], 1);
    }

    private void separate(int cell) {
        int partner = partners[cell];
        if (partner != NONE) {
            count(cell, partner, -1);
            partners[cell] = NONE;
            partners[partner] = NONE;
        }
    }

    /** The weight of the lines through both cells that have exactly {@code count} pairs. */
    private long weigh(int one, int other, int count) {
        long sum = 0;
        for (int line = firstThrough(one, other); line >= 0; line = shared.nextSetBit(line + 1)) {
            sum += pairs[line] == count ? weights[line] : 0;
        }
        return sum;
    }

    private void count(int one, int other, int change) {
        for (int line = firstThrough(one, other); line >= 0; line = shared.nextSetBit(line + 1)) {
            pairs[line] += change;
            open.set(line, pairs[line] == 0);
        }
    }

    /** Leaves the lines through both cells in {@link #shared}. */
    private int firstThrough(int one, int other) {
        shared.clear();
        if (other != NONE) {
            shared.or(linesThrough[one]);
            shared.and(linesThrough[other]);
        }
        return shared.nextSetBit(0);
    }
}
