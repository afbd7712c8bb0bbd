package tictactoe.features.match;

import java.util.Map;
import java.util.Optional;
import tictactoe.core.game.Turn;
import tictactoe.lib.players.PlayerException;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/**
 * One finished game of a match.
 *
 * @param last its end, where a side that forfeited has resigned
 * @param slowestMillis each side's longest move; a side that made none is left out
 */
public record MatchGame(Turn last, Optional<PlayerException> forfeit, Map<Side, Long> slowestMillis) {
    int number() {
        return last.round();
    }

    Game game() {
        return last.game();
    }

    Side side(Mark mark) {
        return Side.playing(mark, last);
    }

    Optional<Side> winner() {
        return game().outcome().winner().map(this::side);
    }
}
