package tictactoe.lib.engine.exact;

import java.util.stream.IntStream;

/**
 * Looks for disjoint pairs of cells such that each of the attacker's lines includes a pair. Sound because a defender
 * who answers each cell of a pair with the other has a mark in every line.
 *
 * <p>Lines that follow each other in a row share cells, so one pair can serve such a group. Giving each group two of
 * its common cells is a {@link Matching}. Where cells are short, a group is split in two that reach other cells. The
 * splits are greedy, so some pairings are missed, and more if the lines are not listed row by row.
 */
final class Pairing {
    // By group: its first line, the line after its last, their common cells, and how many it has yet to claim.
    private final int[] starts;
    private final int[] ends;
    private final long[] common;
    private final int[] claims;
    private final Matching matching;
    private int groups;

    Pairing(int capacity) {
        int maxGroups = 2 * capacity;
        starts = new int[maxGroups];
        ends = new int[maxGroups];
        common = new long[maxGroups];
        claims = new int[maxGroups];
        matching = new Matching(common);
    }

    /** How many cells are missing for a pairing: 0 if one was found, and else a measure of how far off it is. */
    int shortfall(LineSet attack) {
        formGroups(attack);
        matching.clear();
        int missing = 0;
        long saturated = 0;
        for (int group = 0; group < groups; group++) {
            while (claims[group] > 0) {
                if (matching.claim(group, saturated)) {
                    claims[group]--;
                } else if (splitOneOf(attack, group, matching.saturated())) {
                    saturated = 0;
                } else {
                    saturated = matching.saturated();
                    claims[group]--;
                    missing++;
                }
            }
        }
        return missing;
    }

    /** The cells of the pairing last found. */
    long cells() {
        return matching.taken();
    }

    /** The same cells, pair by pair. */
    long[] pairs() {
        return IntStream.range(0, groups)
                .mapToLong(matching::cellsOf)
                .filter(pair -> pair != 0)
                .toArray();
    }

    private void formGroups(LineSet attack) {
        groups = 0;
        for (int start = 0, end; start < attack.size(); start = end) {
            long cells = attack.line(start);
            for (end = start + 1; end < attack.size() && Long.bitCount(cells & attack.line(end)) >= 2; end++) {
                cells &= attack.line(end);
            }
            addGroup(start, end, cells);
        }
        for (int group = 0; group + 1 < groups; group++) {
            evenOut(attack, group);
        }
    }

    /** Passes a group's last lines on to the next, while that leaves both more cells than this one has now. */
    private void evenOut(LineSet attack, int group) {
        while (ends[group] - starts[group] > 1) {
            long next = common[group + 1] & attack.line(ends[group] - 1);
            if (Long.bitCount(next) <= Long.bitCount(common[group])) {
                return;
            }
            starts[group + 1] = --ends[group];
            common[group + 1] = next;
            common[group] = attack.commonCells(starts[group], ends[group]);
        }
    }

    private void addGroup(int start, int end, long cells) {
        starts[groups] = start;
        ends[groups] = end;
        common[groups] = cells;
        claims[groups++] = 2;
    }

    /**
     * Splits a group so that it needs fewer of the saturated cells. False if no group up to {@code last} can be split
     * so.
     */
    private boolean splitOneOf(LineSet attack, int last, long saturated) {
        int best = -1;
        int bestCut = 0;
        int bestScore = 0;
        for (int group = 0; group <= last; group++) {
            for (int cut = starts[group] + 1; cut < ends[group] && (common[group] & ~saturated) == 0; cut++) {
                long left = attack.commonCells(starts[group], cut) & ~saturated;
                long right = attack.commonCells(cut, ends[group]) & ~saturated;
                int elsewhere = upToTwo(left) + upToTwo(right);
                int score = 2 * elsewhere + upToTwo(left & ~matching.taken()) + upToTwo(right & ~matching.taken());
                if (elsewhere > 2 && score > bestScore) {
                    best = group;
                    bestCut = cut;
                    bestScore = score;
                }
            }
        }
        if (best >= 0) {
            split(attack, best, bestCut);
        }
        return best >= 0;
    }

    private void split(LineSet attack, int group, int cut) {
        matching.release(group);
        addGroup(starts[group], cut, attack.commonCells(starts[group], cut));
        addGroup(cut, ends[group], attack.commonCells(cut, ends[group]));
        ends[group] = starts[group];
        claims[group] = 0;
    }

    private static int upToTwo(long cells) {
        return Math.min(2, Long.bitCount(cells));
    }
}
