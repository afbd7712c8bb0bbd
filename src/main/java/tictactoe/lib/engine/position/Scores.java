package tictactoe.lib.engine.position;

/** The scale of the search's estimates, for the side to move. Even a score that announces a win is no proof. */
public final class Scores {
    /** A score this much higher makes the odds of winning e times as good. */
    public static final int ODDS_UNIT = 200;

    public static final int MAX_ESTIMATE = 10_000;
    public static final int INFINITE = 31_000;

    private static final int WIN = 30_000;

    private Scores() {}

    /** A sooner win scores higher, so a later loss does too. */
    public static int winAt(int ply) {
        return WIN - ply;
    }

    /** The nearest score that announces no win or loss. */
    public static int asEstimate(int score) {
        return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, score));
    }

    public static boolean isWin(int score) {
        return score > MAX_ESTIMATE;
    }

    public static boolean isLoss(int score) {
        return score < -MAX_ESTIMATE;
    }

    /** The same score with its plies counted from a position that is {@code plies} later. */
    public static int adjustMateScore(int score, int plies) {
        return isWin(score) ? score + plies : isLoss(score) ? score - plies : score;
    }
}
