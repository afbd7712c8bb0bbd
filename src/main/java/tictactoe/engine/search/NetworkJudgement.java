package tictactoe.engine.search;

import java.util.function.IntUnaryOperator;
import tictactoe.engine.network.PolicyNetwork;
import tictactoe.engine.network.ValueNetwork;
import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;

/** Asks the networks, and remembers their answers. */
final class NetworkJudgement implements Judgement {
    private final Position position;
    private final ValueNetwork value;
    private final PolicyNetwork policy;
    private final Memo estimates = new Memo(16);
    private final Memo appeals = new Memo(17);
    private final IntUnaryOperator appeal = this::appeal;

    NetworkJudgement(Position position) {
        this.position = position;
        value = new ValueNetwork(position);
        policy = new PolicyNetwork(position);
    }

    @Override
    public int estimate() {
        int known = estimates.find(position.key());
        return known != Memo.MISS ? known : estimates.store(position.key(), value.estimate());
    }

    @Override
    public int nodes() {
        return 3;
    }

    @Override
    public void refine(MoveList moves, int margin) {
        if (moves.size() > 1 && moves.appeal(0) - moves.appeal(1) <= margin) {
            policy.look();
            moves.reorder(SHORTLIST, margin, appeal);
        }
    }

    private int appeal(int cell) {
        long key = position.key() + cell;
        int known = appeals.find(key);
        return known != Memo.MISS ? known : appeals.store(key, policy.appeal(cell));
    }
}
