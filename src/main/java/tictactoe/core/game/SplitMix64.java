package tictactoe.core.game;

import java.util.Collections;
import java.util.List;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Rules;

/**
 * Random numbers by SplitMix64, written out so that no JDK can change them. A seed's games against the {@link RandomPlayer}
 * are promised to stay the same, so neither this algorithm nor what {@link #forPosition} feeds it may change.
 */
public final class SplitMix64 {
    /** 2^64 over the golden ratio: its multiples spread evenly over all 64-bit values. */
    public static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    public SplitMix64(long seed) {
        state = seed;
    }

    /** A generator that depends on the seed, the round and the position alone, not on the order of the moves. */
    public static SplitMix64 forPosition(long seed, int round, Board board) {
        Rules rules = board.rules();
        SplitMix64 rng = new SplitMix64(seed);
        rng.mixIn(round);
        rng.mixIn(rules.rows());
        rng.mixIn(rules.columns());
        rng.mixIn(rules.winLength());
        for (Cell cell : rules.cells()) {
            Mark mark = board.at(cell);
            rng.mixIn(mark == null ? 0 : mark == Mark.X ? 1 : 2);
        }
        return rng;
    }

    /** Spreads every bit of a value over all 64; no two values give the same result. */
    public static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    private void mixIn(int value) {
        state = next() ^ value;
    }

    public long next() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    /** Uniform without retrying: for up to 676 choices the remainder's bias is below one in 10^16. */
    public int below(int bound) {
        return (int) Long.remainderUnsigned(next(), bound);
    }

    public <T> void shuffle(List<T> list) {
        for (int last = list.size() - 1; last > 0; last--) {
            Collections.swap(list, last, below(last + 1));
        }
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }
}
