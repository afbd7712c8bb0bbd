package tictactoe.lib.engine.core;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Runs searches side by side, each on a thread of its own. */
public final class ParallelSearch {
    private ParallelSearch() {}

    /**
     * The first result that any finds. Empty once the leader gives up, or the calling thread is interrupted. The
     * searches that still run are then interrupted, which spends their {@link Budget}s.
     */
    public static <T> Optional<T> run(Supplier<Optional<T>> leader, List<Supplier<Optional<T>>> others) {
        ExecutorService threads = Executors.newFixedThreadPool(1 + others.size());
        try {
            CompletionService<Optional<T>> finished = new ExecutorCompletionService<>(threads);
            Future<Optional<T>> lead = finished.submit(leader::get);
            others.forEach(other -> finished.submit(other::get));
            Future<Optional<T>> next = finished.take();
            while (next.get().isEmpty() && !(lead.isDone() && lead.get().isEmpty())) {
                next = finished.take();
            }
            threads.shutdownNow();
            threads.awaitTermination(1, TimeUnit.MINUTES);
            return next.get();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException(failed.getCause());
        } finally {
            threads.shutdownNow();
        }
    }
}
