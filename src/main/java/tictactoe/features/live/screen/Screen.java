package tictactoe.features.live.screen;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.core.board.Notation;
import tictactoe.core.board.RulePresenter;
import tictactoe.core.loop.Input;
import tictactoe.core.text.Language;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/**
 * What a mode shows for as long as nothing changes. Plain output takes only the prompt.
 *
 * @param markers those of a {@link Message} come before them
 * @param caption what to say about the position, in place of the latest messages if there are none
 * @param acceptsCells whether a click enters a cell, and so do the arrows and Enter unless a shortcut takes an arrow
 * @param shortcuts the footer, the most useful first; no other key comes back as an {@link Input.Key}
 * @param menu stands in the board's place
 * @param othersTurn whether the computer, or someone at another terminal, is to move
 */
public record Screen(
        Game game,
        RulePresenter presenter,
        Notation notation,
        Language language,
        Map<Cell, Marker> markers,
        Panel panel,
        List<String> caption,
        String prompt,
        boolean acceptsCells,
        List<Shortcut> shortcuts,
        Optional<Menu> menu,
        boolean othersTurn) {
    /**
     * A list to choose from. The choice comes back as a line that holds the item's number, from 1.
     *
     * @param selected the index of the item on which the live board starts, from 0
     */
    public record Menu(String title, List<String> items, int selected) {}

    /** A board that accepts cells while the game is in play. */
    public static Screen of(
            Game game,
            RulePresenter presenter,
            Notation notation,
            Language language,
            Panel panel,
            String prompt,
            List<Shortcut> shortcuts) {
        return new Screen(
                game,
                presenter,
                notation,
                language,
                Map.of(),
                panel,
                List.of(),
                prompt,
                !game.isOver(),
                shortcuts,
                Optional.empty(),
                false);
    }

    /** The same board, with a prompt that asks for no cell. */
    public Screen asking(String question, List<Shortcut> answers) {
        return new Screen(
                game,
                presenter,
                notation,
                language,
                markers,
                panel,
                caption,
                question,
                false,
                answers,
                Optional.empty(),
                othersTurn);
    }

    public Screen showing(Game shown, Map<Cell, Marker> shownMarkers, List<String> shownCaption) {
        return new Screen(
                shown,
                presenter,
                notation,
                language,
                shownMarkers,
                panel,
                shownCaption,
                prompt,
                acceptsCells,
                shortcuts,
                menu,
                false);
    }

    public Screen withPanel(Panel other) {
        return new Screen(
                game,
                presenter,
                notation,
                language,
                markers,
                other,
                caption,
                prompt,
                acceptsCells,
                shortcuts,
                menu,
                othersTurn);
    }

    public Screen acceptingCells() {
        return new Screen(
                game,
                presenter,
                notation,
                language,
                markers,
                panel,
                caption,
                prompt,
                true,
                shortcuts,
                menu,
                othersTurn);
    }

    public Screen withMenu(Menu shown) {
        return new Screen(
                game,
                presenter,
                notation,
                language,
                markers,
                panel,
                caption,
                prompt,
                false,
                shortcuts,
                Optional.of(shown),
                othersTurn);
    }

    Screen inOthersTurn() {
        return new Screen(
                game,
                presenter,
                notation,
                language,
                markers,
                panel,
                caption,
                prompt,
                acceptsCells,
                shortcuts,
                menu,
                true);
    }

    public boolean takes(Input.Key key) {
        return shortcuts.stream().anyMatch(shortcut -> shortcut.input() == key);
    }

    public boolean hasCursor() {
        return acceptsCells
                && Stream.of(Input.Key.UP, Input.Key.DOWN, Input.Key.LEFT, Input.Key.RIGHT)
                        .noneMatch(this::takes);
    }
}
