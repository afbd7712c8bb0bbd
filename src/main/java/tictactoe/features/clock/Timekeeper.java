package tictactoe.features.clock;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.core.game.Move;
import tictactoe.core.game.Node;
import tictactoe.core.game.Round;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Listener;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.loop.Table;
import tictactoe.rules.Mark;

/**
 * Runs the clock of the round in play, and ends the game when a player's time is up. It listens in the host's session,
 * ahead of the features that write the round to a file. Only a running clock has a tick on its way.
 */
final class Timekeeper implements Listener {
    /** How often it looks for a sign of life from a guest whose time is up. */
    private static final Duration GUEST_POLL = Duration.ofMillis(100);

    private final Session host;
    private final Table table;
    private final TimeSource time;
    private Optional<Clock> clock = Optional.empty();

    /** Where {@link #clock} was read. */
    private Node position;

    private boolean paused;
    private Supplier<Duration> guestSilence = () -> Duration.ZERO;
    private @Nullable Future<?> nextTick;

    Timekeeper(Session host, TimeSource time) {
        this.host = host;
        this.table = host.table();
        this.time = time;
        position = table.round().tree().current();
        clock = stored().read();
    }

    Instant now() {
        return time.clock().instant();
    }

    Optional<Clock> clock() {
        return clock;
    }

    private StoredClock stored() {
        return new StoredClock(table.round());
    }

    /** Takes the clock from the round again. */
    void reload() {
        position = table.round().tree().current();
        clock = stored().read();
        update();
    }

    void pause(Duration ago) {
        stopAt(now().minus(ago));
        writeUsed();
    }

    private void stopAt(Instant moment) {
        paused = true;
        clock = clock.map(running -> running.stopped(moment));
        update();
    }

    void resume() {
        paused = false;
        update();
    }

    void watchGuest(Supplier<Duration> silence) {
        guestSilence = silence;
    }

    @Override
    public void roundStarting(Round next) {
        keepUsed();
    }

    @Override
    public void roundStarted() {
        paused &= host.hasRemoteOpponent();
        reload();
    }

    @Override
    public void moved(Move move) {
        paused &= host.hasRemoteOpponent();
        clock.ifPresent(before -> stored().writeMove(before, now()));
        startTurn();
    }

    /** The move keeps the time that it was first made with. */
    @Override
    public void redone(Move move) {
        startTurn();
    }

    @Override
    public void roundChanged(Round round) {
        if (position.equals(round.tree().current())) {
            update();
        } else {
            startTurn();
        }
    }

    private void startTurn() {
        stored().writeUsed(Duration.ZERO);
        reload();
    }

    /** Another mode may be on show by now. */
    @Override
    public void awaitingInput() {
        update();
    }

    @Override
    public void commandRun(Command command) {
        if (command.effect() == Command.Effect.USES_FILES) {
            writeUsed();
        }
    }

    @Override
    public void exiting(Consumer<String> out) {
        stopAt(lastSignOfLife());
        keepUsed();
    }

    private void writeUsed() {
        clock.ifPresent(present -> stored().writeUsed(present.used(now())));
    }

    /** For a round that is being left, and so would be written no more. */
    private void keepUsed() {
        Round round = table.round();
        long before = round.version();
        writeUsed();
        if (round.version() != before) {
            table.tell(listener -> listener.roundChanged(round));
        }
    }

    /** A person's time runs while their round is on show: so not in a pipe, and not behind a mode with another round. */
    private void update() {
        if (nextTick != null) {
            nextTick.cancel(false);
            nextTick = null;
        }
        clock = clock.map(present -> shouldRun() ? present.started(now()) : present.stopped(now()));
        clock.filter(Clock::isRunning)
                .ifPresent(running -> nextTick = CompletableFuture.runAsync(
                        () -> host.post(this::tick), time.delayed().apply(untilNextTick(running))));
    }

    private boolean shouldRun() {
        return !paused
                && host.view().isTerminal()
                && table.round().isPersonsTurn()
                && host.round().equals(table.round());
    }

    /** Every event is followed by a drawing, so a live board needs one each second, and plain lines only at the end. */
    private Duration untilNextTick(Clock running) {
        Duration left = running.left(running.player(), now());
        if (left.isZero()) {
            return isGuestToMove() ? GUEST_POLL : left;
        }
        boolean shown = table.sessions().stream().anyMatch(each -> each.view().style() == Style.LIVE);
        return shown ? left.minusSeconds(left.minusNanos(1).toSeconds()) : left;
    }

    private void tick() {
        checkTime(false);
        update();
    }

    /**
     * Ends the game if the time is up.
     *
     * @param guestHeard whether the guest has given a sign of life just now
     */
    void checkTime(boolean guestHeard) {
        if (clock.isEmpty() || !shouldRun()) {
            return;
        }
        if (clock.get().isOutOfTime(guestHeard ? now() : lastSignOfLife())) {
            table.play(Move.End.lossOnTime(toMove()));
            table.sessions().forEach(Session::stopSearch);
        }
    }

    /** Of the player to move. */
    private Instant lastSignOfLife() {
        return isGuestToMove() ? now().minus(guestSilence.get()) : now();
    }

    private boolean isGuestToMove() {
        return !host.plays(table.round().seats(), toMove());
    }

    private Mark toMove() {
        return table.round().game().board().toMove();
    }
}
