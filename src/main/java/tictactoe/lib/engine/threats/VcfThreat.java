package tictactoe.lib.engine.threats;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Grid;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Tactics;
import tictactoe.lib.engine.position.Threat;
import tictactoe.lib.engine.position.ThreatMap;
import tictactoe.lib.engine.position.VcfSearch;
import tictactoe.lib.engine.position.Win;

/**
 * The fours that would win if the defender passed. Most defences leave them winning, and playing them again is the
 * quickest way to show that. Its methods need the position that it was found in.
 */
final class VcfThreat {
    private final Position position;
    private final int[] fours;

    private VcfThreat(Position position, int[] fours) {
        this.position = position;
        this.fours = fours;
    }

    /** What the side that is not to move threatens. */
    static @Nullable VcfThreat find(Position position, VcfSearch search, Budget budget) {
        position.pass();
        int win = search.find(budget);
        position.pass();
        return win == Win.NONE ? null : new VcfThreat(position, search.fours(win));
    }

    /** How long a defender lasts who does not stop it, that move included. */
    int plies() {
        return 2 * fours.length + 2;
    }

    /** The cells that are likely to stop it: those that it uses, and those that would make a counter-four on the way. */
    BitSet likelyDefences(Budget budget) {
        BitSet cells = new BitSet(Grid.CELLS);
        ThreatMap threats = position.threats();
        int defender = position.toMove();
        int start = position.moveCount();
        for (int four : fours) {
            for (int threat = Threat.FOUR; threat <= Threat.DOUBLE_FOUR; threat++) {
                Tactics.cells(position, defender, threat).forEach(cells::set);
            }
            budget.spend(2);
            position.place(four, defender ^ 1);
            cells.set(four);
            Tactics.cells(position, defender ^ 1, Threat.FIVE).forEach(cells::set);
            position.play(threats.first(defender ^ 1, Threat.FIVE));
        }
        position.undoTo(start);
        position.pass();
        return cells;
    }

    /** Whether the same fours still win after a defence. They are played out, so a "yes" is a proof. */
    boolean survives(int defence, Budget budget) {
        int start = position.moveCount();
        budget.spend();
        position.play(defence);
        boolean wins = replay(budget);
        position.undoTo(start);
        return wins;
    }

    private boolean replay(Budget budget) {
        ThreatMap threats = position.threats();
        int attacker = position.toMove();
        for (int four : fours) {
            // A cell that is taken or forbidden holds no threat.
            if (position.threat(attacker, four) < Threat.FOUR || threats.has(attacker, Threat.FIVE)) {
                return false;
            }
            budget.spend();
            position.play(four);
            if (threats.has(attacker ^ 1, Threat.FIVE)) {
                return false;
            }
            if (Tactics.cannotBlock(position)) {
                return true;
            }
            budget.spend();
            position.play(threats.first(attacker, Threat.FIVE));
        }
        return false;
    }
}
