package tictactoe.engine;

/**
 * Proves wins that are too long for {@link ThreatSearch}, or that need a quiet move: the playing search suggests each
 * attacking move. Its effort is the number of nodes that one suggestion may take.
 */
final class GuidedSearch extends WinProof {
    private static final int QUICK_THREATS = 2;

    private final ThreatSearch threatSearch;
    private final Deepening guide;

    GuidedSearch(Position position, ForcedWins wins, Budget budget, ThreatSearch threatSearch, Deepening guide) {
        super(position, wins, budget);
        this.threatSearch = threatSearch;
        this.guide = guide;
    }

    @Override
    int chooseAttack(int effort, long shift, int ply) {
        int plies = threatSearch.prove(true, QUICK_THREATS, shift);
        if (plies != NO_WIN) {
            return alreadyStored(plies);
        }
        while (true) {
            Deepening.Estimate suggestion = guide.estimate(budget, effort);
            if (!Eval.isWin(suggestion.score())) {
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
    void noteEscape(int defence) {
        guide.reconsider(defence);
    }

    @Override
    boolean answersQuietMoves(long shift) {
        return true;
    }
}
