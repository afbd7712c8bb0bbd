package tictactoe.lib.coach;

import tictactoe.rules.Mark;

/**
 * All that a review needs to know of an opening rule: one player laid out the last of the first stones, and the other
 * then chose a side.
 *
 * @param stones how many were laid out before anyone had a side
 * @param chosen the side that was chosen
 */
public record Opening(int stones, Mark chosen) {
    /** For a game in which each player had a side from the start. */
    public static final Opening NONE = new Opening(0, Mark.X);
}
