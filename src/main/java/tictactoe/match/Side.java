package tictactoe.match;

import tictactoe.rules.Mark;

/** The two players of a match. A has X in the odd games. */
public enum Side {
    A,
    B;

    static Side playing(Mark mark, int gameNumber) {
        return (mark == Mark.X) == (gameNumber % 2 == 1) ? A : B;
    }
}
