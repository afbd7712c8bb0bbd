package tictactoe.features.live.screen;

import tictactoe.core.loop.Mode;

/** A mode with a screen of its own. Any other is drawn as the round in play. */
public interface LiveMode extends Mode {
    Screen screen();

    @Override
    default String prompt() {
        return screen().prompt();
    }
}
