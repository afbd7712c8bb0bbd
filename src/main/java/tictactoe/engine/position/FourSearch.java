package tictactoe.engine.position;

import tictactoe.engine.core.Budget;

/**
 * Looks for a win by continuous fours. Each four leaves the defender one move, and that move is played out, so a win
 * found here is proved. A win that is missed proves nothing.
 */
public final class FourSearch {
    public static final int NO_WIN = 0;

    private static final int MOST_FOURS = 20;
    /** Where many fours can be played in any order, the search gives up after this many. */
    private static final int MOST_TRIES = 150;

    private final Position position;
    private final ThreatMap threats;
    private int triesLeft;
    private int firstMove;

    public FourSearch(Position position) {
        this.position = position;
        this.threats = position.threats();
    }

    /** The plies in which the side to move completes a line, or {@link #NO_WIN}. */
    public int plies(Budget budget) {
        triesLeft = MOST_TRIES;
        return attack(Grid.NO_CELL, MOST_FOURS, budget);
    }

    /** The move that begins the win just found. */
    public int firstMove() {
        return firstMove;
    }

    private int attack(int previous, int foursLeft, Budget budget) {
        int attacker = position.toMove();
        if (threats.has(attacker, Threat.FIVE)) {
            firstMove = threats.first(attacker, Threat.FIVE);
            return 1;
        }
        if (threats.has(attacker ^ 1, Threat.FIVE)) {
            int block = threats.first(attacker ^ 1, Threat.FIVE);
            boolean keepsTheLead =
                    threats.count(attacker ^ 1, Threat.FIVE) == 1 && position.threat(attacker, block) >= Threat.FOUR;
            return keepsTheLead ? afterFour(block, foursLeft, budget) : NO_WIN;
        }
        for (int threat = Threat.DOUBLE_FOUR; threat >= Threat.FOUR_AND_MORE; threat--) {
            for (int cell = threats.first(attacker, threat); cell >= 0; cell = threats.next(attacker, threat, cell)) {
                if (threat >= Threat.FOUR_THREE
                        || previous == Grid.NO_CELL
                        || Grid.inLine(previous, cell, position.reach())) {
                    int plies = afterFour(cell, foursLeft, budget);
                    if (plies != NO_WIN) {
                        return plies;
                    }
                }
            }
        }
        return NO_WIN;
    }

    private int afterFour(int four, int foursLeft, Budget budget) {
        int attacker = position.toMove();
        int rest = 1;
        if (position.threat(attacker, four) != Threat.DOUBLE_FOUR) {
            if (foursLeft == 0 || triesLeft-- <= 0) {
                return NO_WIN;
            }
            budget.spend();
            position.play(four);
            budget.spend();
            position.play(threats.first(attacker, Threat.FIVE));
            rest = attack(four, foursLeft - 1, budget);
            position.undo();
            position.undo();
        }
        firstMove = four;
        return rest == NO_WIN ? NO_WIN : rest + 2;
    }
}
