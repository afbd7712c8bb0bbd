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
}
