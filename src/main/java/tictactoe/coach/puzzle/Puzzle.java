package tictactoe.coach.puzzle;

import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** A game in which the side to move is proved to win in {@code moves} of its own, the winning one included. */
public record Puzzle(Game game, int moves) {
    public static final int MAX_MOVES = 7;

    public Mark solver() {
        return game.board().toMove();
    }

    /** The moves that the solver has left in a game that went on from here. */
    public int movesLeft(Game later) {
        return moves - (later.board().moveCount() - game.board().moveCount() + 1) / 2;
    }
}
