package tictactoe.lib.engine.threats;

import tictactoe.lib.engine.core.Budget;
import tictactoe.lib.engine.position.Position;
import tictactoe.lib.engine.position.Scores;
import tictactoe.lib.engine.position.Win;
import tictactoe.lib.engine.search.IterativeDeepening;

/**
 * Proves wins that are too long for {@link VctSearch}, or that need a quiet move: the alpha-beta search, its guide,
 * suggests each attacking move. Its {@code limit} is the number of nodes that one suggestion may take.
 */
final class GuidedSearch extends WinSearch {
    private static final int QUICK_THREATS = 2;

    private final VctSearch vct;
    private final IterativeDeepening guide;

    GuidedSearch(Position position, WinTable wins, Budget budget, IterativeDeepening guide) {
        super(position, wins, budget);
        this.vct = new VctSearch(position, wins, budget);
        this.guide = guide;
    }

    @Override
    int chooseAttack(int limit, long shift, int ply) {
        int win = vct.prove(true, QUICK_THREATS, shift);
        if (win != Win.NONE) {
            return win;
        }
        while (true) {
            IterativeDeepening.Estimate suggestion = guide.estimate(budget.part(limit));
            if (!Scores.isWin(suggestion.score())) {
                return Win.NONE;
            }
            win = tryMove(suggestion.move(), limit, shift, ply);
            if (win != Win.NONE) {
                return win;
            }
            guide.reconsider(suggestion.move());
        }
    }

    /** The guide may have pruned this defence, and unless told would repeat a false win from its table for ever. */
    @Override
    void noteEscape(int defence) {
        guide.reconsider(defence);
    }

    @Override
    boolean answersQuietMoves(long shift) {
        return true;
    }
}
