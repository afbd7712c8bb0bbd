package tictactoe.match;

import java.util.Map;
import java.util.Optional;
import tictactoe.game.PlayerException;
import tictactoe.game.Swap2;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/**
 * One finished game of a match.
 *
 * @param game a side that forfeited has resigned it
 * @param swap2 the opening rule, with the choices that were made
 * @param slowestMillis each side's longest move; a side that made none is left out
 */
public record MatchGame(
        int number, Game game, Swap2 swap2, Optional<PlayerException> forfeit, Map<Side, Long> slowestMillis) {
    Side side(Mark mark) {
        return Side.playing(mark, number, swap2.isSwapped(game));
    }

    Optional<Side> winner() {
        return game.outcome().winner().map(this::side);
    }
}
