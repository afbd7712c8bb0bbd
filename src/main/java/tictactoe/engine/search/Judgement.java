package tictactoe.engine.search;

import tictactoe.engine.position.MoveList;
import tictactoe.engine.position.Position;
import tictactoe.rules.Rules;

/** What a search thinks of a position at first sight: by the networks where they serve, else by the plain weights. */
public interface Judgement {
    /** The policy network has learned to choose among so many of the moves that the plain weights like best. */
    int SHORTLIST = 20;

    /** They have learned five in a row alone, and on a larger board many scattered marks would overflow their sums. */
    static boolean usesNetworks(Rules rules) {
        return rules.winLength() == 5 && rules.cellCount() <= 20 * 20;
    }

    /** The best that there is for this position's board. */
    static Judgement of(Position position) {
        return usesNetworks(position.rules()) ? new NetworkJudgement(position) : plain(position);
    }

    static Judgement plain(Position position) {
        return position::evaluate;
    }

    /** For the side to move. */
    int estimate();

    /** What a position counts as in a budget of nodes, so that a budget takes about as long with any judgement. */
    default int nodes() {
        return 1;
    }

    /** May reorder the moves that lack at most so much appeal, after a closer look at them. */
    default void refine(MoveList moves, int margin) {}
}
