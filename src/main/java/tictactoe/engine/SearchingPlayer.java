package tictactoe.engine;

import tictactoe.engine.core.Dice;
import tictactoe.engine.position.LinePattern;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * Thinks as {@code hard} does, but stops sooner. The search takes short lines and striking moves first, so what it
 * misses is the long combination and the quiet move.
 *
 * @param toProve nodes for the exact search, on a board small enough for it
 * @param toGuess nodes for the best guess, with up to five in a row
 */
record SearchingPlayer(long toProve, long toGuess) {
    private static final long TABLE_BYTES = 2 << 20;

    Cell move(Board board, Dice dice) {
        long guess = toGuess / LinePattern.slowness(board.rules().winLength());
        return new Analyst(board.rules(), TABLE_BYTES)
                .choose(board, new Effort(true, toProve, toProve, guess, 0), dice)
                .move();
    }
}
