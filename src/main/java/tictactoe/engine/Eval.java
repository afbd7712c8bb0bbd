package tictactoe.engine;

/** The scale of the search's estimates, for the side to move. Even a score that announces a win is no proof. */
final class Eval {
    /** A score this much higher makes the odds of winning e times as good. */
    static final int ODDS_UNIT = 200;

    static final int MAX_ESTIMATE = 10_000;
    static final int INFINITE = 31_000;

    private static final int WIN = 30_000;

    private Eval() {}

    /** A sooner win scores higher, so a later loss does too. */
    static int winAt(int ply) {
        return WIN - ply;
    }

    /** The nearest score that announces no win or loss. */
    static int asEstimate(int score) {
        return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, score));
    }

    static boolean isWin(int score) {
        return score > MAX_ESTIMATE;
    }

    static boolean isLoss(int score) {
        return score < -MAX_ESTIMATE;
    }

    /** The same score with its plies counted from so many plies later. */
    static int seenLater(int score, int plies) {
        return isWin(score) ? score + plies : isLoss(score) ? score - plies : score;
    }
}
