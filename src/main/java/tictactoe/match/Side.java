package tictactoe.match;

import tictactoe.rules.Mark;

/** The two players of a match. A opens the odd games. */
public enum Side {
    A,
    B;

    /** The side that opens has X, unless an opening rule has {@code swapped} the marks. */
    static Side playing(Mark mark, int gameNumber, boolean swapped) {
        Mark openers = swapped ? Mark.O : Mark.X;
        return (mark == openers) == (gameNumber % 2 == 1) ? A : B;
    }
}
