package tictactoe.features.clock;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import tictactoe.core.Feature;
import tictactoe.core.Launch;
import tictactoe.core.UsageException;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Session;
import tictactoe.lib.format.sgf.SgfTimes;

/**
 * {@code --clock}, {@code clock} and {@code draw}. It has to stand ahead of the features that save a round. Call its
 * methods on the loop's thread, once the host has joined.
 */
public final class ClockFeature implements Feature {
    private final ClockOption option = new ClockOption();
    private final TimeSource time;
    private @Nullable Timekeeper keeper;

    public ClockFeature(TimeSource time) {
        this.time = time;
    }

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

    /** A loaded game that has times keeps them, and the option is then for the next round. */
    @Override
    public Round configure(Round first, Launch launch) throws UsageException {
        if (option.control().isPresent() && !launch.environment().views().opensTerminal()) {
            throw new UsageException("clock.needs_terminal");
        }
        if (option.given != null && !first.game().isOver()) {
            StoredClock stored = new StoredClock(first);
            if (!SgfTimes.hasTimes(first.tree())) {
                option.control().ifPresent(stored::set);
            } else if (!stored.control().equals(option.control())) {
                launch.overruled().add("--clock");
            }
        }
        return first;
    }

    @Override
    public void install(Session session) {
        if (!session.isGuest()) {
            keeper = new Timekeeper(session, time);
            session.listen(keeper);
        }
        ClockDisplay display = new ClockDisplay(session, keeper());
        session.listen(display);
        session.modes().wrapPlayMode(play -> new ClockMode(session, play, keeper(), display));
        if (!session.isGuest()) {
            Optional<TimeControl> chosen =
                    option.given == null ? keeper().clock().map(Clock::control) : option.control();
            ClockSetting setting = new ClockSetting(session, keeper(), display, chosen);
            session.listen(setting);
            session.add(List.of(setting.command()));
        }
        session.add(List.of(new DrawCommand(session, keeper()).command()));
    }

    /**
     * Stops the clock until {@link #resume}, as while a guest is awaited or away. Once the host has no {@link
     * Session#hasRemoteOpponent remote opponent}, the next move or round starts it too.
     *
     * @param ago how long ago it should have stopped. The player to move gets that time back
     */
    public void pause(Duration ago) {
        keeper().pause(ago);
    }

    public void resume() {
        keeper().resume();
    }

    /**
     * A guest loses on time only after a sign of life from later than the moment when it ran out. So a link that drops
     * shortly before costs no game, and signs should come about once a second.
     *
     * @param silence how long ago the guest's last sign of life was
     */
    public void watchGuest(Supplier<Duration> silence) {
        keeper().watchGuest(silence);
    }

    private Timekeeper keeper() {
        return requireNonNull(keeper);
    }

    @Override
    public boolean servesGuests() {
        return true;
    }
}
