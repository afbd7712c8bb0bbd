package tictactoe.engine;

import tictactoe.rules.Board;

/** How hard an {@link Appraiser} looks at one position. */
public enum Look {
    /** Enough for a short win by threats. */
    PEEK(5_000),
    GLANCE(15_000),
    CAREFUL(90_000),
    /** At least as hard as a hint does. */
    DEEP(Effort.DEEP_NODES);

    private final long usualNodes;

    Look(long usualNodes) {
        this.usualNodes = usualNodes;
    }

    public long nodes(Board board) {
        return Effort.fitted(usualNodes, board);
    }
}
