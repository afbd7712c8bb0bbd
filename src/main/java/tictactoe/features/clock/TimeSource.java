package tictactoe.features.clock;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Where a clock gets the time from.
 *
 * @param clock never goes back. Only the differences between its readings mean anything
 * @param delayed gives an executor that runs its task after a delay, on any thread
 */
public record TimeSource(InstantSource clock, Function<Duration, Executor> delayed) {
    /** Setting the machine's time of day does not move it. */
    public static TimeSource system() {
        return new TimeSource(
                () -> Instant.EPOCH.plusNanos(System.nanoTime()),
                delay -> CompletableFuture.delayedExecutor(delay.toNanos(), TimeUnit.NANOSECONDS, Runnable::run));
    }
}
