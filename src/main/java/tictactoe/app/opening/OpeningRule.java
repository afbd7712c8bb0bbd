package tictactoe.app.opening;

import tictactoe.game.Round;
import tictactoe.game.Swap2;

/** What {@code opening} and {@code --opening-rule} take. */
public enum OpeningRule {
    OFF,
    SWAP2;

    public static OpeningRule of(Round round) {
        return round.swap2().isOn() ? SWAP2 : OFF;
    }

    public Swap2 start() {
        return this == SWAP2 ? Swap2.ON : Swap2.OFF;
    }
}
