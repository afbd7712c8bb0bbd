package tictactoe.format.replay;

import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** One thing that a file does to the board. */
public sealed interface Step {
    Quote source();

    /** A move by a mark or, if that is null, by whoever is to move. A null cell is a pass. */
    record Move(@Nullable Mark mark, @Nullable Cell cell, Quote source) implements Step {}

    /** Set-up stones, on the rectangle with these corners. A null mark clears it. */
    record Fill(@Nullable Mark mark, Cell from, Cell to, Quote source) implements Step {}

    /** Says who is to move. */
    record Turn(Mark mark, Quote source) implements Step {}
}
