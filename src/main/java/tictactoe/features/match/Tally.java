package tictactoe.features.match;

/** What the games so far add up to, from A's side. */
record Tally(int won, int lost, int drawn) {
    static final Tally NONE = new Tally(0, 0, 0);

    /** 95 % of a normal distribution lies within this many standard deviations of its mean. */
    private static final double Z = 1.96;

    /** Where the true score lies, with 95 % confidence. */
    record Margin(double low, double high) {}

    Tally with(MatchGame played) {
        return played.winner()
                .map(side -> side == Side.A ? new Tally(won + 1, lost, drawn) : new Tally(won, lost + 1, drawn))
                .orElse(new Tally(won, lost, drawn + 1));
    }

    int games() {
        return won + lost + drawn;
    }

    /** From 0 to 1, with a draw as half a win. There must be a game. */
    double score() {
        return (won + drawn / 2.0) / games();
    }

    /**
     * The Agresti-Coull interval, with the variance of three outcomes in place of two, so that draws narrow it. The two
     * or so wins and losses that it adds keep a clean sweep, or nothing but draws, from looking certain.
     */
    Margin margin() {
        double count = games() + Z * Z;
        double mean = (won + drawn / 2.0 + Z * Z / 2) / count;
        double variance = mean * (1 - mean) - drawn / count / 4;
        double radius = Z * Math.sqrt(variance / count);
        return new Margin(Math.max(0, mean - radius), Math.min(1, mean + radius));
    }
}
