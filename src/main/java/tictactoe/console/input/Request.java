package tictactoe.console.input;

import java.util.List;
import tictactoe.rules.Cell;

/** What a typed line asks for. */
public sealed interface Request {
    /**
     * One move, or a list of them for both sides in turn.
     *
     * @param lettered whether a column was typed as a letter
     */
    record Move(List<Cell> cells, boolean lettered) implements Request {}

    /** A command, and the rest of its line as typed. */
    record Order(Command command, String argument) implements Request {}

    /** A line that asks for nothing that we know, with the answer to give. */
    record Unclear(String answer) implements Request {}

    /** "Yes" after a result: one more of the same. */
    record Again() implements Request {}

    record Blank() implements Request {}
}
