package tictactoe.features.swap2;

import tictactoe.core.game.Round;
import tictactoe.core.game.TurnOrder;
import tictactoe.core.loop.Table;
import tictactoe.lib.players.Swap2;
import tictactoe.rules.Game;

/** What {@code opening} and {@code --opening-rule} take. */
public enum OpeningRule {
    OFF,
    SWAP2;

    public static OpeningRule of(Round round) {
        return round.turnOrder().equals(TurnOrder.FIXED) ? OFF : SWAP2;
    }

    public TurnOrder order() {
        return this == SWAP2 ? Swap2.ORDER : TurnOrder.FIXED;
    }

    /** Starts a round under this rule, in which the first player opens. */
    public void start(Table table, Game empty) {
        Round next = table.restartedOn(empty);
        next.setTurnOrder(order());
        table.start(next);
    }
}
