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
        Deepening.Estimate suggestion = guide.estimate(budget, effort);
        return Eval.isWin(suggestion.score()) ? tryMove(suggestion.move(), effort, shift, ply) : NO_WIN;
    }

    @Override
    boolean answersQuietMoves(long shift) {
        return true;
    }
}
