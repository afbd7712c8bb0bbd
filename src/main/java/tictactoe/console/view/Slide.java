package tictactoe.console.view;

import java.util.Map;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * One step of a replay or a review: what to say, and the board to show with it.
 *
 * @param signs up to three characters to put in a cell of the live board
 */
public record Slide(String caption, Game game, Map<Cell, String> signs) {}
