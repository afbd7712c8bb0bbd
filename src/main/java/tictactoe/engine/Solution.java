package tictactoe.engine;

import tictactoe.rules.Cell;
import tictactoe.rules.Outcome;

/** The proved result of an unfinished position with best play, and a move that keeps it. */
public record Solution(Outcome outcome, Cell move) {}
