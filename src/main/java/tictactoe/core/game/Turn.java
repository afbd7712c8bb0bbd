package tictactoe.core.game;

import java.util.List;
import java.util.stream.Stream;
import tictactoe.rules.Game;

/**
 * A position of a round, with all that decides who acts there and what a {@link Player} does. Immutable, so another
 * thread may read it.
 *
 * @param steps those that were taken on the way there
 * @param round counts from 1
 */
public record Turn(Game game, TurnOrder order, List<Move.Step> steps, long seed, int round) {
    public Turn after(Move move) {
        List<Move.Step> all = move instanceof Move.Step step
                ? Stream.concat(steps.stream(), Stream.of(step)).toList()
                : steps;
        return new Turn(move.playOn(game), order, all, seed, round);
    }

    /** Whether the players have each other's marks here. */
    public boolean isSwapped() {
        return order.isSwapped(this);
    }
}
