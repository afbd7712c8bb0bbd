package tictactoe.console.view;

import java.util.Optional;
import java.util.function.Supplier;

/** Where scrolling output gets its lines from. */
public interface Keyboard {
    boolean isTerminal();

    /**
     * Shows the prompt and reads a line, which is cut if it is too long.
     *
     * @throws InputEnded if there is no more input
     */
    String readLine(String prompt);

    /** Waits for a search, and keeps what is typed meanwhile for the next line. Empty if it may be stopped and was. */
    default <T> Optional<T> await(Supplier<T> search, boolean stoppable) {
        return Optional.of(search.get());
    }

    default void close() {}
}
