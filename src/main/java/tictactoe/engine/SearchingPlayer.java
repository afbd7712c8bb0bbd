package tictactoe.engine;

import tictactoe.engine.core.Dice;
import tictactoe.engine.position.LinePattern;
import tictactoe.engine.search.Judgement;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/**
 * Searches as {@code hard} does, but stops sooner and has no networks, which even without a search are too big a step up
 * from {@code medium}. Short lines and striking moves come first, so it misses the long combination and the quiet move.
 *
 * @param toProve nodes for the exact search, on a board small enough for it
 * @param toGuess nodes for the best guess, with up to five in a row
 */
record SearchingPlayer(long toProve, long toGuess) {
    private static final long TABLE_BYTES = 2 << 20;

    Cell move(Board board, Dice dice) {
        long guess = toGuess / LinePattern.slowness(board.rules().winLength());
        return new Analyst(board.rules(), TABLE_BYTES, Judgement::plain)
                .choose(board, new Effort(true, toProve, toProve, guess, 0), dice)
                .move();
    }
}
