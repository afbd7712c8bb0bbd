package tictactoe.app;

import java.util.List;

/** Commands that work in every mode, with whatever state they need. */
public interface Feature {
    default List<Command> commands() {
        return List.of();
    }

    /** Runs before every drawing, so that a move on the screen is never missing from a file. */
    default void beforeDrawing() {}
}
