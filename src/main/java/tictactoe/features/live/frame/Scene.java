package tictactoe.features.live.frame;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import tictactoe.core.loop.Message;
import tictactoe.features.live.screen.Marker;
import tictactoe.features.live.screen.Screen;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;

/**
 * All that a frame is painted from: a screen, and what the live view adds to it.
 *
 * @param markers the screen's and the messages'
 * @param texts the messages, or else the caption
 * @param selected the index of the menu's item
 * @param page which part to show of a text that needs the whole window, from 0; empty once the player has closed it
 */
public record Scene(
        Screen screen,
        Cell cursor,
        Map<Cell, Marker> markers,
        List<Message.Text> texts,
        int selected,
        OptionalInt page) {
    public Game game() {
        return screen.game();
    }

    /** The move that Enter would make now, if it is legal and this player's to make. */
    public Optional<Cell> intendedMove() {
        return Optional.of(cursor)
                .filter(cell -> screen.hasCursor()
                        && !screen.othersTurn()
                        && game().whyIllegal(cell).isEmpty());
    }

    Rules rules() {
        return screen.game().rules();
    }

    List<String> paragraphs() {
        return texts.stream().flatMap(text -> text.text().lines()).toList();
    }

    int textLength() {
        return texts.stream().mapToInt(text -> text.text().length()).sum();
    }

    /** A window that has grown may have fewer pages than the player had turned. */
    int pageShown(int pages) {
        return Math.min(page.orElse(0), pages - 1);
    }

    boolean hasWholeText() {
        return texts.stream().anyMatch(Message.Text::whole);
    }
}
