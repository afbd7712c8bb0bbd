package tictactoe.features.clock;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.game.Seats;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.features.live.screen.Panel;
import tictactoe.rules.Mark;

/** Shows one terminal the times: on the live board's panel, or as a line with each turn. */
final class ClockDisplay implements Listener {
    private static final Duration LOW = Duration.ofSeconds(10);

    private final Session session;
    private final Timekeeper keeper;

    /** The position for which the times were last said. */
    private @Nullable Node said;

    ClockDisplay(Session session, Timekeeper keeper) {
        this.session = session;
        this.keeper = keeper;
    }

    @Override
    public void joined() {
        if (session.isGuest()) {
            roundChanged(session.table().round());
        }
    }

    @Override
    public void roundChanged(Round round) {
        Node position = round.tree().current();
        if (keeper.clock().isPresent() && !position.equals(said)) {
            said = position;
            if (round.isPersonsTurn() && session.view().isTerminal()) {
                sayTimes();
            }
        }
    }

    /** The times are said again when the game is back after a puzzle. */
    @Override
    public void awaitingInput() {
        if (session.round().equals(session.table().round())) {
            roundChanged(session.round());
        } else {
            said = null;
        }
    }

    /** As when a friend joins, and the clock starts. */
    @Override
    public void playersChanged() {
        if (session.hasRemoteOpponent()) {
            said = null;
            roundChanged(session.table().round());
        }
    }

    void sayTimes() {
        List<String> times = Stream.of(Mark.values())
                .flatMap(mark -> timeOf(mark).map(time -> mark + " " + time.text()).stream())
                .toList();
        if (!times.isEmpty()) {
            said = session.table().round().tree().current();
            session.show(
                    Message.text(session.text("clock.times", session.labels().list(times.stream())))
                            .except(Style.LIVE));
        }
    }

    Panel withTimes(Panel panel) {
        return panel.withPlayers(panel.players().stream()
                .map(player -> timeOf(player.mark()).map(player::withTime).orElse(player))
                .toList());
    }

    /** The computer has none. */
    private Optional<Panel.Time> timeOf(Mark mark) {
        Round round = session.table().round();
        return keeper.clock().filter(clock -> !seats(round).isComputer(mark)).map(clock -> {
            Mark player = StoredClock.playerOf(mark, round.turn());
            Duration left = clock.left(player, keeper.now());
            boolean running = clock.isRunning() && player == clock.player();
            return new Panel.Time(format(left), running, left.compareTo(LOW) <= 0);
        });
    }

    private static Seats seats(Round round) {
        return round.game().isOver() ? round.lineup().seats() : round.seats();
    }

    /** Rounded up, so that 0:00 means that the time is over. */
    static String format(Duration left) {
        Duration whole = Duration.ofSeconds(left.plusSeconds(1).minusNanos(1).toSeconds());
        return whole.toHours() == 0
                ? String.format(Locale.ROOT, "%d:%02d", whole.toMinutes(), whole.toSecondsPart())
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", whole.toHours(), whole.toMinutesPart(), whole.toSecondsPart());
    }
}
