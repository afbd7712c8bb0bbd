package tictactoe.lib.engine.exact;

import java.util.Arrays;

/**
 * A position as the exact search sees it: two sets of lines over the empty cells, as in the theory of positional games.
 * The attacker wants to complete a line first; the defender is content with any other end. Every rule here rests on one
 * fact: an extra mark never hurts its owner, so passing never helps.
 */
final class Hypergraph {
    final LineSet attack;
    final LineSet defence;

    private final long[] dominators = new long[Long.SIZE];

    Hypergraph(int capacity) {
        attack = new LineSet(capacity);
        defence = new LineSet(capacity);
    }

    LineSet linesOf(boolean attacker) {
        return attacker ? attack : defence;
    }

    /** Sound to drop the attacker's lines that lack more marks than the attacker has moves left. */
    void setAfter(Hypergraph before, long cell, boolean byAttacker, int attackerMovesLeft) {
        if (byAttacker) {
            attack.setAfterOwnMove(before.attack, cell, attackerMovesLeft);
            defence.setWithout(before.defence, cell);
        } else {
            attack.setWithout(before.attack, cell);
            defence.setAfterOwnMove(before.defence, cell, Integer.MAX_VALUE);
        }
    }

    /**
     * Removes the lines through twins: two cells that lie on just the same lines of the attacker, and on none of the
     * defender. Sound because the defender answers one twin with the other, which closes those lines and changes
     * nothing else. Returns the twins.
     */
    long removeTwins() {
        long shared = defence.cells();
        long removed = 0;
        for (long twins = twinsOutside(shared); twins != 0; twins = twinsOutside(shared)) {
            attack.setWithout(attack, twins);
            removed |= twins;
        }
        return removed;
    }

    private long twinsOutside(long shared) {
        Arrays.fill(dominators, -1L);
        attack.narrowDominators(dominators);
        long twins = 0;
        for (long cells = attack.cells() & ~shared; cells != 0; cells &= cells - 1) {
            int cell = Long.numberOfTrailingZeros(cells);
            for (long others = dominators[cell] & cells & (cells - 1); others != 0; others &= others - 1) {
                if ((dominators[Long.numberOfTrailingZeros(others)] >>> cell & 1) != 0) {
                    twins |= 1L << cell | Long.lowestOneBit(others);
                }
            }
        }
        return twins;
    }

    /**
     * The moves worth trying, for a side that has no line to complete or to block. A cell on no line is a pass. Against
     * a fork, a move must stop it or make a threat, or else the fork follows and wins.
     */
    long moves(boolean attackerToMove) {
        long useful = linesOf(!attackerToMove).cellsThatStopForks()
                | linesOf(attackerToMove).cellsOfLinesLacking(2);
        return undominated(attack.cells() | defence.cells()) & useful;
    }

    /**
     * Drops a cell if another lies on every line, of either side, that it lies on. Sound because taking the other and
     * then playing on with the two exchanged completes no line later and lets the opponent complete none sooner.
     */
    private long undominated(long cells) {
        Arrays.fill(dominators, -1L);
        attack.narrowDominators(dominators);
        defence.narrowDominators(dominators);
        long kept = cells;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            long cell = Long.lowestOneBit(rest);
            if ((dominators[Long.numberOfTrailingZeros(cell)] & kept) != cell) {
                kept ^= cell;
            }
        }
        return kept;
    }
}
