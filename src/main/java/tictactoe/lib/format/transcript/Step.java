package tictactoe.lib.format.transcript;

import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Mark;

/** One thing that a file does to the board. */
public sealed interface Step {
    SourceSpan source();

    /** A move by a mark or, if that is null, by whoever is to move. A null cell is a pass. */
    record Play(@Nullable Mark mark, @Nullable Cell cell, SourceSpan source) implements Step {}

    /** Set-up stones, on the rectangle with these corners. A null mark clears it. */
    record Fill(@Nullable Mark mark, Cell from, Cell to, SourceSpan source) implements Step {}

    /** Says who is to move. */
    record Turn(Mark mark, SourceSpan source) implements Step {}
}
