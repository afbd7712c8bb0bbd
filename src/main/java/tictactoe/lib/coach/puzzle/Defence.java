package tictactoe.lib.coach.puzzle;

import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * A puzzle in which a single move holds. It is proved that the other side has no win within {@link #DEPTH} of its moves
 * after that one, and that it has such a win after every other.
 */
public record Defence(Game game, Cell move) {
    public static final int DEPTH = 4;
}
