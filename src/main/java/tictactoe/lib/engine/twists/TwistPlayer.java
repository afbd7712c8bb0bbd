package tictactoe.lib.engine.twists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tictactoe.core.game.SplitMix64;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.core.Proof;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** The levels above {@code random}, for the twists. Every move starts with an empty table and an empty tree. */
public final class TwistPlayer {
    /** For levels 3 to 10. */
    private static final int[] PLAYOUTS = {1, 20, 55, 140, 360, 1_000, 4_200, 22_000};

    /** Where a node costs more, the lower levels get too few playouts to differ, so they look at fewer moves. */
    private static final int MAX_COST_FOR_ALL_MOVES = 6;

    /** For levels 3 to 10. */
    private static final int[] MOVES_SEEN = {2, 3, 5, 8, 14, 30, Integer.MAX_VALUE, Integer.MAX_VALUE};

    private static final int PLAYOUTS_AMONG_EQUALS = 2_000;
    private static final int EASY = 2;
    private static final int HARD = 10;
    private static final long PROOF_NODES = 400_000;
    private static final long TABLE_BYTES = 4 << 20;

    /** In Connect Four a loss that is this far off is as good as any, so a trap may cost the longest defence. */
    private static final int DISTANT_PLIES = 10;

    private TwistPlayer() {}

    /** The move of a level from 2 to 10 in an unfinished position. */
    public static Cell move(Board board, int level, SplitMix64 rng) {
        MonteCarloSearch search = new MonteCarloSearch(board, rng);
        List<Cell> choices = search.candidates();
        if (level == EASY || choices.size() == 1) {
            return rng.pick(choices);
        }
        int cost = State.of(board).nodeCost();
        Optional<Cell> proved = level == HARD ? provedMove(board, search, cost, rng) : Optional.empty();
        return proved.orElseGet(() -> {
            List<Cell> seen = cost > MAX_COST_FOR_ALL_MOVES ? sample(choices, MOVES_SEEN[level - 3], rng) : choices;
            return search.rank(seen, PLAYOUTS[level - 3] / cost).get(0).move();
        });
    }

    private static Optional<Cell> provedMove(Board board, MonteCarloSearch search, int cost, SplitMix64 rng) {
        boolean connectFour = TwistProver.isConnectFour(board);
        if (!connectFour && !TwistProver.isSmall(board)) {
            return Optional.empty();
        }
        TwistProver prover = TwistProver.of(board, connectFour ? 4 * TABLE_BYTES : TABLE_BYTES);
        Budget budget = connectFour ? Budget.unlimited() : Budget.ofNodes(PROOF_NODES);
        return prover.prove(board, budget).map(found -> {
            Proof proof = prover.shorten(board, found, budget.part(PROOF_NODES));
            if (connectFour && proof.plies() > DISTANT_PLIES && isLost(board, proof)) {
                proof = new Proof(proof.outcome(), proof.move(), DISTANT_PLIES, false);
            }
            List<Cell> equal = prover.bestMoves(board, proof, budget.part(PROOF_NODES));
            if (equal.size() == 1 || (proof.shortest() && proof.outcome() != Outcome.DRAW)) {
                return rng.pick(equal);
            }
            // A few playouts tell after which of them a careless opponent goes wrong most often.
            return search.rank(equal, PLAYOUTS_AMONG_EQUALS / cost).get(0).move();
        });
    }

    private static boolean isLost(Board board, Proof proof) {
        return proof.outcome() == Outcome.winFor(board.toMove().opponent());
    }

    private static List<Cell> sample(List<Cell> moves, int count, SplitMix64 rng) {
        List<Cell> kept = new ArrayList<>(moves);
        rng.shuffle(kept);
        return kept.subList(0, Math.min(count, kept.size()));
    }
}
