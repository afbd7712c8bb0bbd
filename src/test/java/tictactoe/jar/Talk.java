package tictactoe.jar;

/** A window with scrolling lines, whose output is read once, in order. */
public final class Talk implements AutoCloseable {
    private final Window window;
    private int heard;

    public Talk(Window window) {
        this.window = window;
    }

    public Window window() {
        return window;
    }

    public Talk say(String line) {
        window.type(line + "\r");
        return this;
    }

    /** Waits for each text in turn, after all that was heard before. */
    public Talk hear(String... texts) {
        for (String text : texts) {
            window.await('"' + text + '"', () -> window.raw().indexOf(text, heard) >= 0);
            heard = window.raw().indexOf(text, heard) + text.length();
        }
        return this;
    }

    @Override
    public void close() {
        window.close();
    }
}
