package tictactoe.engine.exact;

import java.util.Arrays;

/**
 * Looks for disjoint pairs of cells such that each of the attacker's lines includes a pair. Sound because a defender
 * who answers each cell of a pair with the other has a mark in every line. The search is greedy, so it misses some.
 */
final class Pairing {

    /** By cell: a bit for each line through it. */
    private final long[] linesThrough = new long[Long.SIZE];

    boolean exists(LineSet attack) {
        if (attack.size() > Long.SIZE) {
            return false;
        }
        Arrays.fill(linesThrough, 0);
        for (int index = 0; index < attack.size(); index++) {
            for (long cells = attack.line(index); cells != 0; cells &= cells - 1) {
                linesThrough[Long.numberOfTrailingZeros(cells)] |= 1L << index;
            }
        }
        long free = -1L;
        long open = attack.size() == Long.SIZE ? -1L : (1L << attack.size()) - 1;
        while (open != 0) {
            long pair = bestPair(tightest(attack, open, free), open);
            if (pair == 0) {
                return false;
            }
            free &= ~pair;
            open &= ~(linesThrough[Long.numberOfTrailingZeros(pair)]
                    & linesThrough[Long.SIZE - 1 - Long.numberOfLeadingZeros(pair)]);
        }
        return true;
    }

    /** The free cells of the open line that has the fewest. */
    private static long tightest(LineSet attack, long open, long free) {
        long tightest = -1L;
        for (long rest = open; rest != 0; rest &= rest - 1) {
            long cells = attack.line(Long.numberOfTrailingZeros(rest)) & free;
            tightest = Long.bitCount(cells) < Long.bitCount(tightest) ? cells : tightest;
        }
        return tightest;
    }

    /** The pair that closes the most lines and takes a cell from the fewest others; 0 without two cells. */
    private long bestPair(long cells, long open) {
        long best = 0;
        int bestMerit = Integer.MIN_VALUE;
        for (long ones = cells; ones != 0; ones &= ones - 1) {
            long one = linesThrough[Long.numberOfTrailingZeros(ones)] & open;
            for (long others = ones & (ones - 1); others != 0; others &= others - 1) {
                long other = linesThrough[Long.numberOfTrailingZeros(others)] & open;
                int merit = 4 * Long.bitCount(one & other) - Long.bitCount(one ^ other);
                if (merit > bestMerit) {
                    bestMerit = merit;
                    best = Long.lowestOneBit(ones) | Long.lowestOneBit(others);
                }
            }
        }
        return best;
    }
}
