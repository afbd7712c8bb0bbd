package tictactoe.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Where scrolling output gets its lines from. */
public interface Keyboard {
    boolean isTerminal();

    /** Shows the prompt and reads a line, which is cut if it is too long. Empty if there is no more input. */
    Optional<String> readLine(String prompt, Function<String, List<String>> completer);

    /** Waits for a search, and keeps what is typed meanwhile for the next line. Empty if it was cancelled. */
    default <T> Optional<T> await(Supplier<T> search, boolean cancellable) {
        return Optional.of(search.get());
    }

    default void close() {}
}
