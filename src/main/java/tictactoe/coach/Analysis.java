package tictactoe.coach;

import java.util.List;
import tictactoe.engine.Value;
import tictactoe.rules.Cell;

/**
 * Moves of a position and what each is worth, the best first.
 *
 * @param options every legal move if the position could be solved, and else the best few
 */
public record Analysis(List<Option> options, boolean solved) {
    public record Option(Cell move, Value value) {}
}
