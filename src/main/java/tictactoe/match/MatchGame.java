package tictactoe.match;

import java.util.Map;
import java.util.Optional;
import tictactoe.game.PlayerException;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/**
 * One finished game of a match.
 *
 * @param game a side that forfeited has resigned it
 * @param swapped whether the side that opened ended up with O
 * @param slowestMillis each side's longest move; a side that made none is left out
 */
public record MatchGame(
        int number, Game game, boolean swapped, Optional<PlayerException> forfeit, Map<Side, Long> slowestMillis) {
    Side side(Mark mark) {
        return Side.playing(mark, number, swapped);
    }

    Optional<Side> winner() {
        return game.outcome().winner().map(this::side);
    }
}
