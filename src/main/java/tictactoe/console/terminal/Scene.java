package tictactoe.console.terminal;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * All that the live board shows above the prompt.
 *
 * @param cursor null while no move can be made
 * @param facts the rules and the score
 */
record Scene(Game game, @Nullable Cell cursor, Map<Cell, String> signs, List<String> facts, List<String> news) {}
