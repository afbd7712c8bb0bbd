package tictactoe.ui;

/** What the player did: typed a line, or pressed one of the keys that the {@link Screen} asks for. */
public sealed interface Input {
    /** Enter on the cursor, or a click on a cell, comes as the line that names that cell. */
    record Line(String text) implements Input {}

    /** Only the live board has keys, and only while nothing is typed. */
    enum Key implements Input {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        HOME,
        END,
        PAGE_UP,
        PAGE_DOWN,
        ENTER,
        ESCAPE
    }
}
