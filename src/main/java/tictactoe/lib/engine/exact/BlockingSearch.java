package tictactoe.lib.engine.exact;

import java.util.List;
import java.util.Optional;
import tictactoe.lib.engine.core.Budget;

/**
 * Proves that a defender can block every line, on any number of cells. It plays on until each group of lines has a low
 * {@link Potential}, a pairing, or so few cells that a {@link ProofNumberSearch} can take it. It tries every move of
 * the attacker and only the likeliest replies, so a "yes" is a proof and a "no" is not.
 */
final class BlockingSearch {
    private static final int REPLIES = 6;
    private static final int PAIRING_STEPS_PER_LINE = 2;

    private final SearchContext context;
    private final Budget budget;
    private final WidePairing pairing;
    private final ProofNumberSearch narrow;

    /** @param capacity the most lines that will be asked about */
    BlockingSearch(int capacity, SearchContext context, Budget budget) {
        this.context = context;
        this.budget = budget;
        pairing = new WidePairing(budget);
        narrow = new ProofNumberSearch(List.of(), capacity, context, budget);
    }

    /** With the attacker to move, and {@code depth} of its moves to search. */
    boolean blocks(WideLines attack, int depth) {
        return blocks(attack, depth, new Progress(attack.potential(), 0, 1));
    }

    /** With the defender to move: a move that blocks. There must be a line. */
    Optional<Integer> reply(WideLines attack, int depth) {
        return reply(attack, depth, new Progress(attack.potential(), 0, 1));
    }

    /** Searches for a pairing of the whole position for {@code steps}. Later searches start from its pairs. */
    boolean isPaired(WideLines attack, long steps) {
        return attack.shortest() > 1 && pairing.exists(attack, steps);
    }

    /** The part of the progress from 0 to 1 that a position stands for. The question identifies the root. */
    private record Progress(long question, double start, double size) {
        Progress part(int index, int parts) {
            return new Progress(question, start + size * index / parts, size / parts);
        }
    }

    /** Sound to judge the groups apart: the defender answers in the group in which the attacker has just moved. */
    private boolean blocks(WideLines attack, int depth, Progress progress) {
        budget.spend(attack.lines().size());
        if (attack.shortest() <= 1) {
            return false;
        }
        List<WideLines> groups = attack.groups();
        for (int index = 0; index < groups.size(); index++) {
            if (!blocksGroup(groups.get(index), depth, progress.part(index, groups.size()))) {
                return false;
            }
        }
        return true;
    }

    private boolean blocksGroup(WideLines group, int depth, Progress progress) {
        if (Potential.rulesOutAWin(group.potential(), true)) {
            return true;
        }
        if (group.cells().cardinality() <= Long.SIZE) {
            return narrow.canBlockAll(group.narrowed(), true, ExactSearch.ANY_LENGTH);
        }
        return isPaired(group, (long) PAIRING_STEPS_PER_LINE * group.lines().size())
                || (depth > 0 && blocksEveryMove(group, depth - 1, progress));
    }

    private boolean blocksEveryMove(WideLines group, int depth, Progress progress) {
        List<Integer> moves = group.cellsByWeight();
        for (int index = 0; index < moves.size(); index++) {
            Progress part = progress.part(index, moves.size());
            if (reply(group.afterAttack(moves.get(index)), depth, part).isEmpty()) {
                return false;
            }
            context.report(part.question(), part.start() + part.size());
        }
        return true;
    }

    /** A reply that settles the matter sooner is found first. */
    private Optional<Integer> reply(WideLines attack, int depth, Progress progress) {
        List<Integer> replies = attack.cellsByWeight().stream().limit(REPLIES).toList();
        for (int moves = 0; moves <= depth; moves++) {
            for (int reply : replies) {
                if (blocks(attack.afterBlock(reply), moves, progress)) {
                    return Optional.of(reply);
                }
            }
        }
        return Optional.empty();
    }
}
