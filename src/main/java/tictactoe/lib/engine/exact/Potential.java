package tictactoe.lib.engine.exact;

import tictactoe.rules.Rules;

/**
 * The bound of Erdős and Selfridge. Give each of the attacker's lines the weight 2^-lacking. A defender who always
 * takes the heaviest cell removes at least as much as the attacker's next mark adds, and a complete line weighs 1. So
 * the attacker never completes one if the sum is below 1 with the defender to move, or below a half otherwise.
 */
final class Potential {
    static final long ONE = 1L << Rules.MAX_SIDE;

    private Potential() {}

    static long of(int lacking) {
        return ONE >> lacking;
    }

    static boolean rulesOutAWin(long sum, boolean attackerToMove) {
        return sum < (attackerToMove ? ONE / 2 : ONE);
    }
}
