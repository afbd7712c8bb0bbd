package tictactoe.lib.engine.exact;

import java.util.Arrays;

/** Ranks moves by the lines that they make or block. A line counts the more, the fewer marks it lacks. */
final class MoveOrder {
    /** A line counts this much less for each more mark that it lacks. */
    private static final double DECAY = 1.8;

    private static final double[] LINE_WEIGHTS = new double[Long.SIZE + 1];

    static {
        LINE_WEIGHTS[0] = DECAY * DECAY * DECAY / 8;
        for (int lacking = 1; lacking < LINE_WEIGHTS.length; lacking++) {
            LINE_WEIGHTS[lacking] = LINE_WEIGHTS[lacking - 1] / DECAY;
        }
    }

    private final double[] weights = new double[Long.SIZE];
    private final double[] crossings = new double[Long.SIZE];

    /** How dangerous a side's lines are together. */
    static double pressure(LineSet lines) {
        double sum = 0;
        for (int index = 0; index < lines.size(); index++) {
            sum += LINE_WEIGHTS[Long.bitCount(lines.line(index))];
        }
        return sum;
    }

    /** Lists the cells, one bit each and the most promising first, and returns how many there are. */
    int rank(Hypergraph graph, long cells, boolean attacking, long[] moves) {
        Arrays.fill(weights, 0);
        weigh(graph.attack);
        if (!attacking) {
            weighCrossings(graph.attack);
        }
        weigh(graph.defence);
        int count = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int place = count++;
            for (; place > 0 && weightOf(moves[place - 1]) < weightOf(rest); place--) {
                moves[place] = moves[place - 1];
            }
            moves[place] = Long.lowestOneBit(rest);
        }
        return count;
    }

    private void weigh(LineSet lines) {
        for (int index = 0; index < lines.size(); index++) {
            add(lines.line(index), LINE_WEIGHTS[Long.bitCount(lines.line(index))]);
        }
    }

    /** A line is the more worth blocking, the more weight other lines put on its other cells. */
    private void weighCrossings(LineSet lines) {
        System.arraycopy(weights, 0, crossings, 0, Long.SIZE);
        for (int index = 0; index < lines.size(); index++) {
            long line = lines.line(index);
            double own = LINE_WEIGHTS[Long.bitCount(line)];
            double others = 0;
            for (long cells = line; cells != 0; cells &= cells - 1) {
                others += crossings[Long.numberOfTrailingZeros(cells)] - own;
            }
            for (long cells = line; cells != 0; cells &= cells - 1) {
                int cell = Long.numberOfTrailingZeros(cells);
                weights[cell] += own * (others - crossings[cell] + own);
            }
        }
    }

    private void add(long line, double weight) {
        for (long cells = line; cells != 0; cells &= cells - 1) {
            weights[Long.numberOfTrailingZeros(cells)] += weight;
        }
    }

    private double weightOf(long cell) {
        return weights[Long.numberOfTrailingZeros(cell)];
    }
}
