package tictactoe.engine.threats;

import tictactoe.engine.core.Budget;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Scores;
import tictactoe.engine.position.Win;
import tictactoe.engine.search.IterativeDeepening;

/**
 * Proves wins that are too long for {@link ThreatSearch}, or that need a quiet move: the playing search suggests each
 * attacking move. Its effort is the number of nodes that one suggestion may take.
 */
final class GuidedSearch extends WinSearch {
    private static final int QUICK_THREATS = 2;

    private final ThreatSearch threatSearch;
    private final IterativeDeepening guide;

    GuidedSearch(Position position, WinTable wins, Budget budget, IterativeDeepening guide) {
        super(position, wins, budget);
        this.threatSearch = new ThreatSearch(position, wins, budget);
        this.guide = guide;
    }

    @Override
    int chooseAttack(int effort, long shift, int ply) {
        int win = threatSearch.prove(true, QUICK_THREATS, shift);
        if (win != Win.NONE) {
            return win;
        }
        while (true) {
            IterativeDeepening.Estimate suggestion = guide.estimate(budget.part(effort));
            if (!Scores.isWin(suggestion.score())) {
                return Win.NONE;
            }
            win = tryMove(suggestion.move(), effort, shift, ply);
            if (win != Win.NONE) {
                return win;
            }
            guide.reconsider(suggestion.move());
        }
    }

    /** The guide may have skipped this defence. Untold, it would repeat a false win from its table for ever. */
    @Override
    void noteEscape(int defence) {
        guide.reconsider(defence);
    }

    @Override
    boolean answersQuietMoves(long shift) {
        return true;
    }
}
