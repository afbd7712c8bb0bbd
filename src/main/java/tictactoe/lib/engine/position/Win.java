package tictactoe.lib.engine.position;

/** A proved win and the move that it goes on with, packed into one int so that a search allocates nothing. */
public final class Win {
    /** No win was found, which proves nothing. */
    public static final int NONE = 0;

    private static final int MOVE_BITS = 10;

    private Win() {}

    /** The line is complete within {@code plies}, this move included. */
    public static int of(int move, int plies) {
        return plies << MOVE_BITS | move;
    }

    /** The win as it looks {@code plies} earlier, when the given move leads to it. */
    public static int after(int move, int plies, int later) {
        return later == NONE ? NONE : of(move, plies + plies(later));
    }

    /** The longer of two wins, or the first if they are equal. */
    public static int slower(int one, int other) {
        return plies(other) > plies(one) ? other : one;
    }

    public static int plies(int win) {
        return win >> MOVE_BITS;
    }

    /** The attacker's winning move, or the defence that holds out longest. */
    public static int move(int win) {
        return win & ((1 << MOVE_BITS) - 1);
    }
}
