package tictactoe.console;

import java.util.List;
import tictactoe.rules.Cell;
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

    /** A person has played this cell. Like the next three, this is of no use to output that scrolls. */
    default void follow(Cell move) {}

    /** Marks the cell of a hint until the board changes. */
    default void point(Cell cell) {}

    /** A search begins. */
    default void thinking() {}

    /** Gives someone who only watches the time to see the last move. */
    default void pause() {}

    /** Tells how far a long job has come. */
    void progress(String text);

    /** Takes the player through some boards. */
    void browse(List<Slide> slides);

    @Override
    void close();
}
