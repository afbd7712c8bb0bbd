package tictactoe.console;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * All that the live board shows above the prompt.
 *
 * @param cursor null while no move can be made
 * @param pointed the cell of a hint, or null
 * @param facts the rules and the score
 */
record Scene(Game game, @Nullable Cell cursor, @Nullable Cell pointed, List<String> facts, List<String> news) {}
