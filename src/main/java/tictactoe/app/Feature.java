package tictactoe.app;

import java.util.List;
import java.util.function.Consumer;
import tictactoe.storage.StorageException;

/** Commands that work in every mode, with whatever state they need. */
public interface Feature {
    default List<Command> commands() {
        return List.of();
    }

    /** Runs before every drawing, so that a move on the screen is never missing from a file. */
    default void beforeDrawing() {}

    /**
     * Tries once more to write what is still unwritten. The view is closed by now, so lines go to {@code out}.
     *
     * @throws StorageException if something stays unwritten
     */
    default void atExit(Consumer<String> out) throws StorageException {}
}
