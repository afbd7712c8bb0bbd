package tictactoe.console;

import tictactoe.rules.Game;

/** One step of a replay or a review: what to say, and the board to show with it. */
record Slide(String caption, Game game) {}
