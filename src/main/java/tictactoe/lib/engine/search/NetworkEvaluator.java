package tictactoe.lib.engine.search;

import java.util.function.IntUnaryOperator;
import tictactoe.lib.engine.network.Networks;
import tictactoe.lib.engine.network.PolicyNetwork;
import tictactoe.lib.engine.network.ValueNetwork;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;

/** Asks the networks, and remembers their answers. */
final class NetworkEvaluator implements Evaluator {
    private final Position position;
    private final ValueNetwork valueNetwork;
    private final PolicyNetwork policyNetwork;
    private final EvalCache estimates = new EvalCache(16);
    private final EvalCache policies = new EvalCache(17);
    private final IntUnaryOperator policy = this::policy;

    NetworkEvaluator(Position position, Networks networks) {
        this.position = position;
        valueNetwork = new ValueNetwork(position, networks.value());
        policyNetwork = new PolicyNetwork(position, networks.policy());
    }

    @Override
    public int estimate() {
        int known = estimates.find(position.key());
        return known != EvalCache.MISS ? known : estimates.store(position.key(), valueNetwork.estimate());
    }

    @Override
    public int nodes() {
        return 3;
    }

    @Override
    public void reorder(MoveList moves, int margin) {
        if (moves.size() > 1 && moves.policy(0) - moves.policy(1) <= margin) {
            policyNetwork.prepare();
            moves.reorder(SHORTLIST, margin, policy);
        }
    }

    private int policy(int cell) {
        long key = position.key() + cell;
        int known = policies.find(key);
        return known != EvalCache.MISS ? known : policies.store(key, policyNetwork.policy(cell));
    }

    /**
     * Remembers answers of 16 bits by a hash. Each iteration of a deepening search meets the positions of the one before,
     * and looking up what a network said is much cheaper than asking again. A rare mix-up costs at most a weak move.
     */
    static final class EvalCache {
        static final int MISS = Integer.MIN_VALUE;

        private final int[] entries;

        EvalCache(int slotBits) {
            entries = new int[1 << slotBits];
        }

        int find(long key) {
            int entry = entries[slot(key)];
            return entry >>> Short.SIZE == check(key) ? (short) entry : MISS;
        }

        /** Returns the answer. */
        int store(long key, int answer) {
            entries[slot(key)] = check(key) << Short.SIZE | (answer & 0xffff);
            return answer;
        }

        private int slot(long key) {
            return (int) key & (entries.length - 1);
        }

        /** Never 0, as that of an empty slot is. */
        private static int check(long key) {
            return (int) (key >>> 48) | 1;
        }
    }
}
