package tictactoe.lib.engine.position;

import java.util.stream.IntStream;
import tictactoe.lib.engine.core.Budget;
import tictactoe.rules.Mark;

/**
 * Looks for a win by continuous fours (VCF, to gomoku players). Each four leaves the defender one move, and that move is
 * played out, so a win found here is proved. In renju O also wins by a four whose block is forbidden. Other searches ask
 * it at every node, so it gives up early, and a win that is missed proves nothing.
 */
public final class VcfSearch {

    private static final int MAX_FOURS = 20;
    /** Where many fours can be played in any order, the search gives up after this many tries. */
    private static final int MAX_TRIES = 150;

    private final Position position;
    private final ThreatMap threats;
    private final boolean renju;
    /** The fours of the last win, by how many more were allowed after each. */
    private final int[] line = new int[MAX_FOURS + 1];

    private int triesLeft;

    public VcfSearch(Position position) {
        this.position = position;
        this.threats = position.threats();
        this.renju = position.variant().restricts(Mark.X);
    }

    /** A {@link Win} for the side to move. */
    public int find(Budget budget) {
        triesLeft = MAX_TRIES;
        return attack(Grid.NO_CELL, MAX_FOURS, budget);
    }

    /** The fours of the win that was just found, in the order of play. */
    public int[] fours(int win) {
        return IntStream.range(0, Win.plies(win) / 2)
                .map(index -> line[MAX_FOURS - index])
                .toArray();
    }

    private int attack(int previous, int foursLeft, Budget budget) {
        int attacker = position.toMove();
        if (threats.has(attacker, Threat.FIVE)) {
            return Win.of(threats.first(attacker, Threat.FIVE), 1);
        }
        if (threats.has(attacker ^ 1, Threat.FIVE)) {
            int block = threats.first(attacker ^ 1, Threat.FIVE);
            boolean keepsInitiative =
                    threats.count(attacker ^ 1, Threat.FIVE) == 1 && position.threat(attacker, block) >= Threat.FOUR;
            return keepsInitiative ? afterFour(block, foursLeft, budget) : Win.NONE;
        }
        for (int threat = Threat.DOUBLE_FOUR; threat >= Threat.FOUR_AND_MORE; threat--) {
            for (int cell = threats.first(attacker, threat); cell >= 0; cell = threats.next(attacker, threat, cell)) {
                if (threat >= Threat.FOUR_THREE
                        || previous == Grid.NO_CELL
                        || Grid.inLine(previous, cell, position.reach())) {
                    int win = afterFour(cell, foursLeft, budget);
                    if (win != Win.NONE) {
                        return win;
                    }
                }
            }
        }
        return renju && attacker == 1 ? aimAtForbiddenCells(foursLeft, budget) : Win.NONE;
    }

    /** Tries the fours that have no follow-up, or lie far from the last one, if X may be unable to block them. */
    private int aimAtForbiddenCells(int foursLeft, Budget budget) {
        for (int target = position.nextForbiddenToX(Grid.NO_CELL);
                target >= 0;
                target = position.nextForbiddenToX(target)) {
            for (int threat = Threat.FOUR;
                    threat <= Threat.FOUR_AND_MORE && position.threat(1, target) >= Threat.FOUR;
                    threat++) {
                for (int cell = threats.first(1, threat); cell >= 0; cell = threats.next(1, threat, cell)) {
                    boolean aims = cell != target && Grid.inLine(cell, target, position.reach());
                    int win = aims ? afterFour(cell, foursLeft, budget) : Win.NONE;
                    if (win != Win.NONE) {
                        return win;
                    }
                }
            }
        }
        return Win.NONE;
    }

    private int afterFour(int four, int foursLeft, Budget budget) {
        int attacker = position.toMove();
        line[foursLeft] = four;
        if (position.threat(attacker, four) == Threat.DOUBLE_FOUR) {
            return Win.of(four, 3);
        }
        if (foursLeft == 0 || triesLeft-- <= 0) {
            return Win.NONE;
        }
        budget.spend();
        position.play(four);
        if (renju && Tactics.cannotBlock(position)) {
            position.undo();
            return Win.of(four, 3);
        }
        budget.spend();
        position.play(threats.first(attacker, Threat.FIVE));
        int rest = attack(four, foursLeft - 1, budget);
        position.undo();
        position.undo();
        return Win.after(four, 2, rest);
    }
}
