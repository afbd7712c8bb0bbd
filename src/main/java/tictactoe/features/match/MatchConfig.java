package tictactoe.features.match;

import java.util.List;
import tictactoe.core.game.TurnOrder;
import tictactoe.rules.Game;

/**
 * The settings of a match.
 *
 * @param start the game before any move
 * @param openings each is played twice in a row; empty if none were given
 * @param jobs how many games are played at once
 */
public record MatchConfig(Game start, TurnOrder order, List<Game> openings, int games, long seed, int jobs) {

    /** Where a game begins. Games are numbered from 1. */
    Game opening(int number, boolean betweenLevels) {
        if (!openings.isEmpty()) {
            return openings.get((number - 1) / 2 % openings.size());
        }
        return betweenLevels && order.equals(TurnOrder.FIXED) ? RandomOpening.of(start, seed, number) : start;
    }
}
