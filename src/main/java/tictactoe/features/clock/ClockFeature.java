package tictactoe.features.clock;

import java.time.Duration;
import java.util.function.Supplier;
import picocli.CommandLine;
import tictactoe.core.Feature;
import tictactoe.core.Launch;

/** {@code --clock}, {@code clock} and {@code draw}. Call its methods on the loop's thread; with no clock they do nothing. */
public final class ClockFeature implements Feature {
    private final ClockOption option = new ClockOption();

    @Override
    public String name() {
        return "clock";
    }

    @Override
    public void register(CommandLine line, Launch launch) {
        line.addMixin(name(), option);
    }

    /** A mixin for a subcommand that starts a game. {@link #configure} and {@link #install} read it. */
    public ClockOption option() {
        return option;
    }

    /**
     * Stops the clock until {@link #resume}, through any change of round, as while a guest is awaited or away.
     *
     * @param ago how long ago it should have stopped. The player to move gets that time back
     */
    public void pause(Duration ago) {}

    public void resume() {}

    /**
     * A guest loses on time only after a sign of life from later than the moment when it ran out. So a link that drops
     * shortly before costs no game, and signs should come about once a second.
     *
     * @param silence how long ago the guest's last sign of life was
     */
    public void watchGuest(Supplier<Duration> silence) {}

    @Override
    public boolean servesGuests() {
        return true;
    }
}
