package tictactoe.lib.engine.exact;

import static tictactoe.lib.engine.exact.ProofNumbers.FAILURE;
import static tictactoe.lib.engine.exact.ProofNumbers.INFINITY;
import static tictactoe.lib.engine.exact.ProofNumbers.SUCCESS;
import static tictactoe.lib.engine.exact.ProofNumbers.prove;
import static tictactoe.lib.engine.exact.ProofNumbers.refute;

/**
 * A position on the path of a {@link ProofNumberSearch}, and the {@link ProofNumbers} of its moves. As they are held
 * here, the search gets on even when the table forgets them.
 */
final class ProofNode {
    /** The 1 + epsilon trick: the search stays with a move until it looks this many times as hard as the next best. */
    private static final int THRESHOLD_FACTOR = 2;

    /** How much harder a move looks for each thread that is working on it. */
    private static final int VIRTUAL_LOSS = 4;

    /** If the defender can only block the attacker seldom wins, so one thread searches each attack to its end. */
    private static final int DEPTH_FIRST_FACTOR = 1000;

    final Hypergraph graph;
    final long[] moves = new long[Long.SIZE];
    final long[] numbers = new long[Long.SIZE];
    int count;
    boolean attacking;
    int movesLeft;
    long key;
    /** The index of the move that is being worked on, or that succeeded. */
    int chosen;
    /** The relevance zone: a defence by blocking alone would also hold if the attacker had every cell but these. */
    long zone;

    ProofNode(int capacity) {
        graph = new Hypergraph(capacity);
    }

    /** Whether the defender can only block, and the attacker has all the time it wants. */
    boolean isPureBlocking() {
        return graph.defence.size() == 0 && movesLeft == ExactSearch.ANY_LENGTH;
    }

    /** The position's numbers: one move must succeed, or all must be refuted. */
    long total() {
        int easiest = INFINITY;
        long sum = 0;
        int hardest = 0;
        for (int index = 0; index < count; index++) {
            easiest = Math.min(easiest, prove(numbers[index]));
            sum += refute(numbers[index]);
            hardest = Math.max(hardest, refute(numbers[index]));
        }
        // Wins against the defender's moves share much of their work through the table, so all but the hardest count
        // half.
        long toRefute = attacking ? sum : (sum + hardest) / 2;
        return easiest == 0 ? SUCCESS : ProofNumbers.of(easiest, (int) Math.min(INFINITY - 1, toRefute));
    }

    /**
     * Chooses the move that looks easiest, where one that other threads are working on looks harder. Returns the
     * thresholds at which the search should come back from it.
     */
    long choose(long total, long thresholds, SearchContext context, boolean shared) {
        long easiest = Long.MAX_VALUE;
        long second = INFINITY;
        boolean onlyBlocks = graph.defence.size() == 0;
        for (int index = 0; index < count; index++) {
            long cost = prove(numbers[index]);
            if (cost < prove(thresholds)) {
                if (shared && (attacking || !onlyBlocks)) {
                    cost *= 1
                            + (long) (onlyBlocks ? DEPTH_FIRST_FACTOR : VIRTUAL_LOSS)
                                    * context.workersOn(key, moves[index]);
                }
                second = Math.min(second, Math.max(cost, easiest));
                chosen = cost < easiest ? index : chosen;
                easiest = Math.min(easiest, cost);
            }
        }
        int factor = onlyBlocks && attacking ? DEPTH_FIRST_FACTOR : THRESHOLD_FACTOR;
        return ProofNumbers.of(
                (int) Math.min(prove(thresholds), second * factor + 1),
                refute(thresholds) == INFINITY
                        ? INFINITY
                        : refute(thresholds) - refute(total) + refute(numbers[chosen]));
    }

    /**
     * Refutes the attacker's moves outside the zone of a defence against another. Sound because that defence holds even
     * if the attacker makes both moves.
     */
    void refuteOutside(long zone) {
        for (int index = 0; index < count; index++) {
            numbers[index] = (moves[index] & zone) == 0 ? FAILURE : numbers[index];
        }
    }

    int refutedMoves() {
        int refuted = 0;
        for (int index = 0; index < count; index++) {
            refuted += numbers[index] == FAILURE ? 1 : 0;
        }
        return refuted;
    }
}
