package tictactoe.features.live.screen;

import tictactoe.core.loop.Input;

/**
 * An entry in the live board's footer, which a click enters. A key is shown by its name and the label, and a line by
 * the label alone. A key with an empty label works, but is not shown.
 */
public record Shortcut(Input input, String label) {
    /** A command that is labelled with its own word. */
    public static Shortcut command(String word) {
        return new Shortcut(new Input.Line(word), word);
    }
}
