package tictactoe.features.match;

import tictactoe.core.game.Turn;
import tictactoe.rules.Mark;

/** The two players of a match. A opens the odd games. */
public enum Side {
    A,
    B;

    /** The side that opens has X, unless an opening rule has swapped the marks. */
    static Side playing(Mark mark, Turn turn) {
        Mark openers = turn.isSwapped() ? Mark.O : Mark.X;
        return (mark == openers) == (turn.round() % 2 == 1) ? A : B;
    }
}
