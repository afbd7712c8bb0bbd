package tictactoe.lib.engine;

/** What a move is worth to the side that makes it. All but a {@link Chance} are proved. */
public sealed interface Value {
    /** Higher is better. */
    double rank();

    /**
     * A forced win.
     *
     * @param moves the mover's own moves, this one and the winning one included
     * @param shortest false if the search has not ruled out a quicker win
     */
    record Win(int moves, boolean shortest) implements Value {
        @Override
        public double rank() {
            return 1 + 1.0 / moves;
        }
    }

    record Draw() implements Value {
        @Override
        public double rank() {
            return 0.5;
        }
    }

    /** As a {@link Win}, in the opponent's moves. */
    record Loss(int moves, boolean shortest) implements Value {
        @Override
        public double rank() {
            return -1.0 / moves;
        }
    }

    /** The share of games that the engine would win from here against itself, a draw counting half. */
    record Chance(double share) implements Value {
        @Override
        public double rank() {
            return share;
        }

        public int percent() {
            return (int) Math.round(100 * share);
        }
    }
}
