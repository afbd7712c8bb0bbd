package tictactoe.core.game;

import tictactoe.rules.Game;

/** Which player has which mark as a game goes on. Marks always alternate, and whoever has the mark to move acts. */
public interface TurnOrder {
    /** Each player keeps the mark that they began with. */
    TurnOrder FIXED = new TurnOrder() {};

    /** Whether the player who began with X has O in this position. */
    default boolean isSwapped(Turn turn) {
        return false;
    }

    /** Whether a game can be played in this order. */
    default boolean fits(Game game) {
        return true;
    }
}
