package tictactoe.features.live.screen;

import java.util.List;
import java.util.Optional;
import tictactoe.core.loop.Mode;

/** A mode with a screen of its own. Any other is drawn as the round in play. */
public interface LiveMode extends Mode {
    Screen screen();

    /** Lines that stand in the board's place, whole, above the messages. */
    default List<String> notice() {
        return List.of();
    }

    /** Stays under the messages, if it has one line or there is room for all. */
    default Optional<String> footnote() {
        return Optional.empty();
    }

    @Override
    default String prompt() {
        return screen().prompt();
    }
}
