package tictactoe.core.loop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Does a session's waiting, for a line or a search, so that the loop is free meanwhile. What comes of it is posted as an
 * event. Nothing else can happen while a pipe is waited for, so there it uses the loop's own thread.
 */
final class Waiter {
    private static final long CLOSING_SECONDS = 2;

    private final View view;
    private final Consumer<Runnable> events;
    private final Runnable onEnd;
    /** The one thread that reads a terminal's keys. */
    private final @Nullable ExecutorService keyboard;

    private final List<FutureTask<?>> searches = new ArrayList<>();
    private final List<FutureTask<?>> stoppableSearches = new ArrayList<>();
    private boolean reading;

    /** Takes where to post events, and what to do when the input ends. */
    Waiter(View view, Consumer<Runnable> events, Runnable onEnd) {
        this.view = view;
        this.events = events;
        this.onEnd = onEnd;
        keyboard = view.isTerminal() ? Executors.newSingleThreadExecutor(task -> daemon(task, "keyboard")) : null;
    }

    boolean isReading() {
        return reading;
    }

    boolean isSearching() {
        return !searches.isEmpty();
    }

    void read(Consumer<Input> then) {
        reading = true;
        onKeyboard(task(view::read, done -> {
            reading = false;
            answer(done).flatMap(input -> input).ifPresentOrElse(then, onEnd);
        }));
    }

    <T> void search(Function<Consumer<String>, T> search, boolean stoppable, Consumer<Optional<T>> then) {
        FutureTask<T> task = task(() -> search.apply(view::showProgress), done -> {
            searches.remove(done);
            stoppableSearches.remove(done);
            then.accept(answer(done));
        });
        searches.add(task);
        if (stoppable) {
            stoppableSearches.add(task);
        }
        if (keyboard == null) {
            task.run();
        } else {
            daemon(task, "search").start();
            keyboard.execute(() -> {
                if (!view.watch(task, stoppable)) {
                    events.accept(onEnd);
                }
            });
        }
    }

    void stopSearch() {
        stoppableSearches.forEach(search -> search.cancel(true));
    }

    private void onKeyboard(Runnable task) {
        if (keyboard == null) {
            task.run();
        } else {
            keyboard.execute(task);
        }
    }

    /** Work for any thread, whose end is an event. */
    private <T> FutureTask<T> task(Callable<T> work, Consumer<FutureTask<T>> whenDone) {
        return new FutureTask<>(work) {
            @Override
            protected void done() {
                events.accept(() -> whenDone.accept(this));
            }
        };
    }

    /** Empty if the work was stopped. What it threw is thrown again here. */
    private static <T> Optional<T> answer(Future<T> done) {
        try {
            return Optional.of(done.get());
        } catch (CancellationException | InterruptedException stopped) {
            return Optional.empty();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) requireNonNull(e.getCause());
        }
    }

    private static Thread daemon(Runnable task, String name) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }

    /** A line editor that is still reading has to let go of the terminal before that is restored. */
    void close() {
        searches.forEach(search -> search.cancel(true));
        try {
            if (keyboard != null) {
                keyboard.shutdownNow();
                keyboard.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
