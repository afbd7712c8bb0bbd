package tictactoe.features.live.screen;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tictactoe.rules.Mark;

/**
 * What stands beside the live board. The view adds whose turn it is, and the moves.
 *
 * @param title the game; any further lines are drawn fainter
 * @param draws empty where no score is kept
 * @param status what is going on, or the task
 * @param banner a result, which stands out in the place of the status
 */
public record Panel(String title, List<Player> players, OptionalInt draws, String status, Optional<String> banner) {
    public record Player(Mark mark, String name, OptionalInt points) {}

    /** With another status, and no banner. */
    public Panel withStatus(String other) {
        return new Panel(title, players, draws, other, Optional.empty());
    }

    public Panel withBanner(String result) {
        return new Panel(title, players, draws, status, Optional.of(result));
    }
}
