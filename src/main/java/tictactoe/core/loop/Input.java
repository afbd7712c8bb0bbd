package tictactoe.core.loop;

import tictactoe.core.text.Words;

/** What the player did: typed a line, or pressed one of the keys that a live view passes on. */
public sealed interface Input {
    /** Enter on the cursor, or a click on a cell, comes as the line that names that cell. */
    record Line(String text) implements Input {}

    /** Only a live view has keys, and only while nothing is typed. */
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

    /** Whether it is a line with one of the {@link Words} under a key. */
    default boolean is(String wordsKey) {
        return this instanceof Line line && Words.is(wordsKey, line.text());
    }
}
