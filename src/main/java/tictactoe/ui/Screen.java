package tictactoe.ui;

import java.util.List;
import java.util.Map;
import java.util.Set;
import tictactoe.format.Notation;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * What a mode shows for as long as nothing changes. Plain output takes only the notation and the prompt from it.
 *
 * @param markers three characters to draw in a cell; those of a {@link Message} come before them
 * @param panel the rules, the players and the score
 * @param caption what to say about the position, in place of the latest messages if there are none
 * @param cursor whether the arrows and Enter, or a click, choose a cell
 * @param keys those that the mode takes as {@link Input.Key}s
 */
public record Screen(
        Game game,
        Notation notation,
        Map<Cell, String> markers,
        List<String> panel,
        List<String> caption,
        String prompt,
        boolean cursor,
        Set<Input.Key> keys) {
    /** A board with a cursor on it while the game is in play. After that, Enter is a key. */
    public static Screen of(Game game, Notation notation, List<String> panel, String prompt) {
        Set<Input.Key> keys = game.isOver() ? Set.of(Input.Key.ENTER) : Set.of();
        return new Screen(game, notation, Map.of(), panel, List.of(), prompt, !game.isOver(), keys);
    }

    /** The same board, with a prompt that asks for no cell. */
    public Screen asking(String question, Set<Input.Key> answers) {
        return new Screen(game, notation, markers, panel, caption, question, false, answers);
    }

    public Screen showing(Game shown, Map<Cell, String> shownMarkers, List<String> shownCaption) {
        return new Screen(shown, notation, shownMarkers, panel, shownCaption, prompt, cursor, keys);
    }
}
