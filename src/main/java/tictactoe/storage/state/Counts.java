package tictactoe.storage.state;

/** Finished games, from the person's side. */
public record Counts(int won, int lost, int drawn) {
    public static final Counts WIN = new Counts(1, 0, 0);
    public static final Counts LOSS = new Counts(0, 1, 0);
    public static final Counts DRAW = new Counts(0, 0, 1);

    /** The largest number that the record's file holds. */
    static final int MOST = 999_999_999;

    /** What takes these games back, when it is added. */
    public Counts negated() {
        return new Counts(-won, -lost, -drawn);
    }

    Counts plus(Counts more) {
        return new Counts(sum(won, more.won), sum(lost, more.lost), sum(drawn, more.drawn));
    }

    boolean isEmpty() {
        return won == 0 && lost == 0 && drawn == 0;
    }

    /** Never below zero: the record may have been reset since the game that is taken back. */
    static int sum(int count, int more) {
        return Math.max(0, Math.min(MOST, count + more));
    }
}
