package tictactoe.lib.engine.twists;

import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/**
 * The proved result of an unfinished position with best play, and a move that keeps it.
 *
 * @param plies the moves of both sides that are enough to reach the result
 * @param shortest false if the search has not ruled out a quicker win
 */
public record TwistProof(Outcome outcome, Cell move, int plies, boolean shortest) {}
