package tictactoe.console;

import java.io.InputStream;
import java.util.List;
import tictactoe.rules.Game;

/** Where a game is shown and typed. */
public interface View extends AutoCloseable {
    /** Whether a person is there to answer a question. */
    boolean isTerminal();

    /** States the rules and who is who. */
    void begin(String heading, String score);

    /** The score has changed. */
    void score(String score);

    void say(String text);

    void show(Game game);

    /**
     * Reads a move or a command.
     *
     * @throws InputEnded if there is no more input
     */
    String read(String prompt);

    /** Reads the answer to a question, which is never a move. */
    default String readAnswer(String prompt) {
        return read(prompt);
    }

    /** Takes the player through some boards. */
    void browse(List<Slide> slides);

    /** The best view that standard input and output allow. */
    static View open(InputStream input, Output output) {
        boolean terminal = StreamKeyboard.bothEndsAreATerminal();
        Tty tty = terminal ? Tty.open() : null;
        return new PlainView(output, tty == null ? new StreamKeyboard(input, output, terminal) : new TtyKeyboard(tty));
    }

    @Override
    void close();
}
