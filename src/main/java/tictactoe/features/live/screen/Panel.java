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
    public record Player(Mark mark, String name, OptionalInt points, Optional<Time> time) {
        public Player(Mark mark, String name, OptionalInt points) {
            this(mark, name, points, Optional.empty());
        }

        public Player withTime(Time left) {
            return new Player(mark, name, points, Optional.of(left));
        }
    }

    /** What a player's clock shows, whether it is counting down, and whether little is left. */
    public record Time(String text, boolean running, boolean low) {}

    public Panel withPlayers(List<Player> others) {
        return new Panel(title, others, draws, status, banner);
    }

    /** With another status, and no banner. */
    public Panel withStatus(String other) {
        return new Panel(title, players, draws, other, Optional.empty());
    }

    public Panel withBanner(String result) {
        return new Panel(title, players, draws, status, Optional.of(result));
    }
}
