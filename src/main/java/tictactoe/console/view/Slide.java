package tictactoe.console.view;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * One step of a replay or a review: what to say, and the board to show with it.
 *
 * @param signs up to three characters to put in a cell
 * @param branch where a move that is typed over this slide is played, or null for the game as it stands
 * @param steps the moves of a line of play that starts here, for the live board to step through
 */
public record Slide(
        String caption,
        Game game,
        Map<Cell, String> signs,
        @Nullable Game branch,
        List<Slide> steps) {
    public Slide(String caption, Game game, Map<Cell, String> signs) {
        this(caption, game, signs, null);
    }

    public Slide(String caption, Game game, Map<Cell, String> signs, @Nullable Game branch) {
        this(caption, game, signs, branch, List.of());
    }
}
