package tictactoe.console.view;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Where a game is typed and shown. */
public interface View extends AutoCloseable {
    /** Whether a person is there to answer a question. */
    boolean isTerminal();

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

    void draw(List<Item> items);

    /** Waits for a search, which may say how far it has come to the consumer that it is given. */
    <T> T await(Function<Consumer<String>, T> search);

    /** Gives someone who only watches the time to see the last move. */
    default void pause() {}

    @Override
    void close();
}
