package tictactoe.lib.coach;

import java.util.List;
import tictactoe.lib.engine.Value;
import tictactoe.rules.Cell;

/**
 * Moves of a position and what each is worth, the best first.
 *
 * @param options every legal move if the position could be solved, and else the best few
 */
public record Analysis(List<Option> options, boolean solved) {
    public record Option(Cell move, Value value) {}

    /** Whether a longer search could add nothing. */
    public boolean isFinal() {
        return solved && options.stream().map(Option::value).noneMatch(Analysis::isBound);
    }

    private static boolean isBound(Value value) {
        return (value instanceof Value.Win win && !win.shortest())
                || (value instanceof Value.Loss loss && !loss.shortest());
    }
}
