package tictactoe.features.clock;

import tictactoe.core.loop.Input;
import tictactoe.core.loop.Mode;
import tictactoe.core.loop.Session;
import tictactoe.features.live.screen.PlayModeWrapper;
import tictactoe.features.live.screen.Screen;

/** The play mode with the times on its panel, which the modes above it show too. */
final class ClockMode extends PlayModeWrapper {
    private final Timekeeper keeper;
    private final ClockDisplay display;

    ClockMode(Session session, Mode play, Timekeeper keeper, ClockDisplay display) {
        super(session, play);
        this.keeper = keeper;
        this.display = display;
    }

    @Override
    public Screen screen() {
        Screen usual = super.screen();
        return keeper.clock().isEmpty() ? usual : usual.withPanel(display.withTimes(usual.panel()));
    }

    /** A move that comes too late does not count, even if it is ahead of the tick. */
    @Override
    public boolean handle(Input input) {
        keeper.checkTime(session.isGuest());
        return super.handle(input);
    }
}
