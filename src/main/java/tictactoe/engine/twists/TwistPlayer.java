package tictactoe.engine.twists;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.core.Budget;
import tictactoe.engine.core.SplitMix64;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** The levels above {@code random}, for the twists. Every move starts with an empty table and an empty tree. */
public final class TwistPlayer {
    /** For levels 3 to 10. */
    private static final int[] PLAYOUTS = {1, 20, 55, 140, 360, 1_000, 4_200, 22_000};

    private static final int PLAYOUTS_AMONG_DRAWS = 2_000;
    private static final int EASY = 2;
    private static final int HARD = 10;
    private static final long PROOF_NODES = 400_000;
    private static final long TABLE_BYTES = 4 << 20;

    private TwistPlayer() {}

    /** The move of a level from 2 to 10 in an unfinished position. */
    public static Cell move(Board board, int level, SplitMix64 rng) {
        MonteCarloSearch search = new MonteCarloSearch(board, rng);
        List<Cell> choices = search.candidates();
        if (level == EASY || choices.size() == 1) {
            return rng.pick(choices);
        }
        int playouts = PLAYOUTS[level - 3];
        if (level == HARD && TwistProver.isSmall(board)) {
            TwistProver prover = TwistProver.of(board, TABLE_BYTES);
            Budget budget = Budget.ofNodes(PROOF_NODES);
            Optional<TwistProof> proof = prover.solve(board, budget);
            if (proof.isPresent()) {
                choices = prover.bestMoves(board, proof.get(), budget);
                if (proof.get().outcome() != Outcome.DRAW || choices.size() == 1) {
                    return rng.pick(choices);
                }
                // A few playouts tell which of the draws a careless opponent loses most often.
                playouts = PLAYOUTS_AMONG_DRAWS;
            }
        }
        return search.rank(choices, playouts / State.of(board).nodeCost())
                .get(0)
                .move();
    }
}
