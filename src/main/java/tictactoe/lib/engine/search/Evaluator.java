package tictactoe.lib.engine.search;

import tictactoe.lib.engine.network.Networks;
import tictactoe.lib.engine.position.MoveList;
import tictactoe.lib.engine.position.Position;
import tictactoe.rules.Rules;

/** The static evaluation of a position: by the networks on the boards that they suit, else by the plain weights. */
public interface Evaluator {
    /** How many of the best moves by the plain weights the policy network has learned to choose among. */
    int SHORTLIST = 20;

    /** The networks know only five in a row, and on a larger board many scattered marks would overflow their sums. */
    static boolean usesNetworks(Rules rules) {
        return rules.winLength() == 5 && rules.cellCount() <= 20 * 20;
    }

    /** The best that there is for this position's board. */
    static Evaluator of(Position position) {
        return usesNetworks(position.rules()) ? of(position, Networks.shipped()) : plain(position);
    }

    static Evaluator of(Position position, Networks networks) {
        return new NetworkEvaluator(position, networks);
    }

    static Evaluator plain(Position position) {
        return position::evaluate;
    }

    /** For the side to move. */
    int estimate();

    /** What a position counts as in a budget of nodes, so that a budget takes about as long with any evaluator. */
    default int nodes() {
        return 1;
    }

    /** May reorder the moves whose policy score is within {@code margin} of the best, by a slower and better policy. */
    default void reorder(MoveList moves, int margin) {}
}
