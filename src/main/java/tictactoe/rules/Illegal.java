package tictactoe.rules;

/** Why the side to move may not take a cell. */
public enum Illegal {
    GAME_OVER,
    OFF_BOARD,
    TAKEN,
    /** Renju forbids it. A record may still hold such a move, so {@link Board#play} accepts it, and it loses. */
    FORBIDDEN,
    COLUMN_FULL,
    /** Under {@link Gravity}, the cell below is free. */
    WOULD_FALL,
    /** The mover's oldest mark is there, which vanishes only after the move. */
    NOT_YET_VANISHED,
    /** In {@link Ultimate}, the last move sent the mover to another small board. */
    WRONG_SMALL_BOARD,
    SMALL_BOARD_CLOSED
}
