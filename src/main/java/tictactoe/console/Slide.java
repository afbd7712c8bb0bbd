package tictactoe.console;

import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** One step of a replay or a review: what to say, and the board to show with it, perhaps with a cell to point at. */
record Slide(String caption, Game game, @Nullable Cell pointed) {}
