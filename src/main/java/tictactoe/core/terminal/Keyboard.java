package tictactoe.core.terminal;

import java.util.Optional;
import java.util.concurrent.Future;
import tictactoe.core.loop.Session;

/** Where scrolling output gets its lines from. The methods are called as those of a {@link View} are. */
public interface Keyboard {
    boolean isTerminal();

    /** Prints whole lines, above the prompt if one is waiting, and takes the session's prompt and commands. */
    void show(String lines, Session session);

    /** Shows the prompt and reads a line, which is cut if it is too long. Empty if there is no more input. */
    Optional<String> nextLine();

    default boolean watch(Future<?> search, boolean stoppable) {
        return true;
    }

    default void close() {}
}
