package tictactoe.lib.engine.threats;

import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.ThreatMap;
import tictactoe.lib.engine.position.VcfSearch;
import tictactoe.lib.engine.position.Win;

/**
 * Finds a win by continuous fours of any length, where {@link VcfSearch} gives up early. It tries every four, and the
 * table keeps it from trying the same ones in another order. So, given the budget, it misses no such win.
 */
final class LongVcfSearch {
    private final Position position;
    private final ThreatMap threats;
    private final WinTable wins;
    private final Budget budget;
    /** By cell: the block that a four there drew last. */
    private final int[] blocks = new int[Grid.CELLS];

    LongVcfSearch(Position position, WinTable wins, Budget budget) {
        this.position = position;
        this.threats = position.threats();
        this.wins = wins;
        this.budget = budget;
    }

    /** A {@link Win} for the side to move. */
    int attack() {
        int attacker = position.toMove();
        if (threats.has(attacker, Threat.FIVE)) {
            return Win.of(threats.first(attacker, Threat.FIVE), 1);
        }
        if (wins.lacksFours()) {
            return Win.NONE;
        }
        long nodesBefore = budget.nodes();
        int win = tryFours(true);
        win = win == Win.NONE ? tryFours(false) : win;
        if (win == Win.NONE) {
            wins.storeLackOfFours(budget.nodes() - nodesBefore);
        } else {
            wins.storeWin(true, win, budget.nodes() - nodesBefore);
        }
        return win;
    }

    /** Those that look like a follow-up to the last four, or the others. */
    private int tryFours(boolean followUps) {
        int attacker = position.toMove();
        int last = position.recentMove(2);
        int win = Win.NONE;
        for (int threat = Threat.DOUBLE_FOUR; threat >= Threat.FOUR; threat--) {
            for (int cell = threats.first(attacker, threat);
                    cell >= 0 && win == Win.NONE;
                    cell = threats.next(attacker, threat, cell)) {
                boolean follows = threat >= Threat.FOUR_THREE
                        || last == Grid.NO_CELL
                        || Grid.inLine(last, cell, position.reach());
                win = follows == followUps ? tryFour(cell) : Win.NONE;
            }
        }
        return win;
    }

    private int tryFour(int four) {
        int attacker = position.toMove();
        if (threats.has(attacker ^ 1, Threat.FIVE) && position.threat(attacker ^ 1, four) != Threat.FIVE) {
            return Win.NONE;
        }
        if (isKnownToFail(four)) {
            return Win.NONE;
        }
        budget.spend(2);
        position.play(four);
        int win;
        if (threats.has(attacker ^ 1, Threat.FIVE)) {
            win = Win.NONE;
        } else if (Tactics.cannotBlock(position)) {
            win = Win.of(four, 3);
        } else {
            blocks[four] = threats.first(attacker, Threat.FIVE);
            position.play(blocks[four]);
            win = Win.after(four, 2, attack());
            position.undo();
        }
        position.undo();
        return win;
    }

    /** Most fours only repeat an earlier line in another order, which the table can tell without their being played. */
    private boolean isKnownToFail(int four) {
        int attacker = position.toMove();
        int block = blocks[four];
        return position.threat(attacker, four) < Threat.DOUBLE_FOUR
                && position.threat(attacker, block) >= Threat.FOUR
                && !position.isSuspect(block)
                && wins.lacksFoursAfter(four, block);
    }
}
