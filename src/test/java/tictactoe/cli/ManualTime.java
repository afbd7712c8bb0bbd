package tictactoe.cli;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import tictactoe.features.clock.TimeSource;

/**
 * Time that passes only when a test says so. While a game runs, advance it on the loop's thread: from another, the loop
 * may be replacing its tick just then, and the new one would be due at a time that never comes.
 */
final class ManualTime {
    private record Task(Instant due, Runnable action) {}

    private final List<Task> tasks = new CopyOnWriteArrayList<>();
    private volatile Instant now = Instant.EPOCH;

    TimeSource source() {
        return new TimeSource(() -> now, delay -> action -> tasks.add(new Task(now.plus(delay), action)));
    }

    /** As when the machine is too busy for any tick. */
    void skip(double seconds) {
        now = now.plusMillis(Math.round(seconds * 1000));
    }

    void advance(double seconds) {
        skip(seconds);
        for (Task task : tasks) {
            if (!task.due().isAfter(now)) {
                tasks.remove(task);
                task.action().run();
            }
        }
    }

    /** The time until each task that has yet to run, the one that was asked for last at the end. */
    List<Duration> delays() {
        return tasks.stream().map(task -> Duration.between(now, task.due())).toList();
    }
}
