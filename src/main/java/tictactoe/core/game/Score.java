package tictactoe.core.game;

/** Finished games, from the side of {@link Seats#firstPlayer}. */
public record Score(int won, int lost, int drawn) {
    public static final Score NONE = new Score(0, 0, 0);

    public Score plus(Score more) {
        return new Score(won + more.won, lost + more.lost, drawn + more.drawn);
    }
}
