package tictactoe.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Where a game is typed and shown. */
public interface View extends AutoCloseable {
    Style style();

    /** Whether a person is there, and not a script. */
    boolean isTerminal();

    /**
     * Shows a screen and the messages that are meant for this style. The live board adds them to those that it has,
     * and forgets those at the first drawing after a {@link #read} or a {@link #pause}.
     */
    void draw(Screen screen, List<Message> messages);

    /**
     * Asks at the prompt of the screen that was drawn last. Empty if there is no more input.
     *
     * @param completer gives what the last word of a half-typed line may become
     */
    Optional<Input> read(Function<String, List<String>> completer);

    /** Waits for a search, which may report its progress to the consumer that it is given. */
    <T> T await(Function<Consumer<String>, T> search);

    /** As {@link #await}, but Esc in a terminal interrupts the search, and then there is no result. */
    <T> Optional<T> awaitOrCancel(Function<Consumer<String>, T> search);

    /** Gives someone who only watches the time to see the last move. */
    default void pause() {}

    /** The live board stays behind as it was drawn last. */
    @Override
    void close();
}
