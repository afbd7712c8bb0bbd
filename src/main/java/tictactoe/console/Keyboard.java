package tictactoe.console;

/** Where scrolling output gets its lines from. */
interface Keyboard extends AutoCloseable {
    boolean isTerminal();

    /**
     * Shows the prompt and reads a line, which is cut if it is too long.
     *
     * @throws InputEnded if there is no more input
     */
    String readLine(String prompt);

    @Override
    void close();
}
