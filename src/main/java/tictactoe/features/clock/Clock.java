package tictactoe.features.clock;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import tictactoe.rules.Mark;

/**
 * A chess clock with a Fischer increment. It is an immutable value that is given the time. A player is named by the mark
 * that they began the game with, as an opening may swap the marks.
 *
 * @param x what X's player had when this turn began
 * @param o the same for O's
 * @param player whose turn it is
 * @param handovers how often the turn has gone to the other player
 * @param used how long this turn had lasted when the clock last started or stopped
 * @param runningSince empty while it stands still
 */
record Clock(
        TimeControl control,
        Duration x,
        Duration o,
        Mark player,
        int handovers,
        Duration used,
        Optional<Instant> runningSince) {
    static Clock of(TimeControl control, Mark first) {
        return new Clock(control, control.initial(), control.initial(), first, 0, Duration.ZERO, Optional.empty());
    }

    /** Each player's first turn is free. */
    boolean hasBegun() {
        return handovers >= 2;
    }

    boolean isRunning() {
        return runningSince.isPresent();
    }

    Clock started(Instant now) {
        return isRunning() || !hasBegun() ? this : new Clock(control, x, o, player, handovers, used, Optional.of(now));
    }

    /** The moment may lie in the past. One before the latest start counts as that start. */
    Clock stopped(Instant moment) {
        return stoppedAfter(used(moment));
    }

    /** Standing still, with this much of the turn gone. */
    Clock stoppedAfter(Duration gone) {
        return new Clock(control, x, o, player, handovers, gone, Optional.empty());
    }

    /** Of this turn. Never more than the player had. */
    Duration used(Instant now) {
        Duration all = used.plus(runningSince
                .filter(now::isAfter)
                .map(since -> Duration.between(since, now))
                .orElse(Duration.ZERO));
        return all.compareTo(atTurnStart(player)) < 0 ? all : atTurnStart(player);
    }

    Duration left(Mark who, Instant now) {
        return who == player ? atTurnStart(who).minus(used(now)) : atTurnStart(who);
    }

    Duration atTurnStart(Mark who) {
        return who == Mark.X ? x : o;
    }

    /** Whether it runs, and the player's time was up at that moment. */
    boolean isOutOfTime(Instant moment) {
        return isRunning() && left(player, moment).isZero();
    }

    /** What the player has after a move that hands the turn over. */
    Duration leftWithIncrement(Instant now) {
        return left(player, now).plus(hasBegun() ? control.increment() : Duration.ZERO);
    }

    /** Standing still after a move that has left its player this much. */
    Clock afterMove(Duration left, Mark next) {
        return new Clock(
                control,
                player == Mark.X ? left : x,
                player == Mark.O ? left : o,
                next,
                handovers + (next == player ? 0 : 1),
                Duration.ZERO,
                Optional.empty());
    }
}
