package tictactoe.console.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import tictactoe.format.Notation;
import tictactoe.rules.Game;

/** Where a game is typed and shown. */
public interface View extends AutoCloseable {
    enum Style {
        /** One board, redrawn in place. */
        LIVE,
        /** Scrolling lines, with a drawing after every move. */
        PLAIN,
        /** Scrolling lines, with a drawing only on request. */
        WORDS
    }

    Style style();

    /** Labels the boards from now on in this notation. */
    void label(Notation notation);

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

    /** The {@link Slide#branch} of the slide over which the last line was typed. */
    default Optional<Game> branch() {
        return Optional.empty();
    }

    void draw(List<Item> items);

    /** Waits for a search, which may say how far it has come to the consumer that it is given. */
    <T> T await(Function<Consumer<String>, T> search);

    /** As {@link #await}, but Esc in a terminal interrupts the search, and then there is no result. */
    <T> Optional<T> attempt(Function<Consumer<String>, T> search);

    /** Gives someone who only watches the time to see the last move. */
    default void pause() {}

    @Override
    void close();
}
