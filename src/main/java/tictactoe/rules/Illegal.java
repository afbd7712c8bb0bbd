package tictactoe.rules;

/** Why the side to move may not take a cell. */
public enum Illegal {
    GAME_OVER,
    OFF_BOARD,
    TAKEN,
    /** Renju forbids it. A record may still hold such a move, so {@link Board#play} accepts it, and it loses. */
    FORBIDDEN
}
