package tictactoe.coach;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;

/**
 * A move for the side to move, and why.
 *
 * @param proved the result with best play after the move, or null if the move is a guess
 * @param line how a proved win goes on, from this move to the completed line; empty if there is none to show
 */
public record Advice(
        Mark mover, Cell move, Reason reason, @Nullable Outcome proved, List<Cell> line) {}
