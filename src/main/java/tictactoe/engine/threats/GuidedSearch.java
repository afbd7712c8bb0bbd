package tictactoe.engine.threats;

import tictactoe.engine.core.Budget;
import tictactoe.engine.position.Position;
import tictactoe.engine.position.Scores;
import tictactoe.engine.search.IterativeDeepening;

/**
 * Proves wins that are too long for {@link ThreatSearch}, or that need a quiet move: the playing search suggests each
 * attacking move. Its effort is the number of nodes that one suggestion may take.
 */
public final class GuidedSearch extends WinSearch {
    private static final int QUICK_THREATS = 2;

    private final ThreatSearch threatSearch;
    private final IterativeDeepening guide;

    public GuidedSearch(
            Position position, WinTable wins, Budget budget, ThreatSearch threatSearch, IterativeDeepening guide) {
        super(position, wins, budget);
        this.threatSearch = threatSearch;
        this.guide = guide;
    }

    @Override
    public int chooseAttack(int effort, long shift, int ply) {
        int plies = threatSearch.prove(true, QUICK_THREATS, shift);
        if (plies != NO_WIN) {
            return alreadyStored(plies);
        }
        while (true) {
            IterativeDeepening.Estimate suggestion = guide.estimate(budget, effort);
            if (!Scores.isWin(suggestion.score())) {
                return NO_WIN;
            }
            plies = tryMove(suggestion.move(), effort, shift, ply);
            if (plies != NO_WIN) {
                return plies;
            }
            guide.reconsider(suggestion.move());
        }
    }

    /** The guide may have skipped this defence. Untold, it would repeat a false win from its table for ever. */
    @Override
    public void noteEscape(int defence) {
        guide.reconsider(defence);
    }

    @Override
    public boolean answersQuietMoves(long shift) {
        return true;
    }
}
