package tictactoe.core.loop;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;

/** Where a game is typed and shown. It is drawn on the loop's thread, also while another thread reads from it. */
public interface View {
    /** How a view shows the game. */
    Style style();

    /** Whether a person is there, and not a script. */
    boolean isTerminal();

    /** Shows where a session stands, and those of its new messages that are meant for this style. */
    void draw(Session session, List<Message> messages);

    /** Asks at the prompt that was drawn last. Empty if there is no more input. */
    Optional<Input> read();

    /**
     * Listens to a terminal's keys until a search is done, and keeps them for the next line. False if the terminal has
     * gone.
     *
     * @param stoppable whether Esc cancels the search
     */
    boolean watch(Future<?> search, boolean stoppable);

    /** Called by a search, on its own thread. */
    void showProgress(String text);

    /** Called by a search: gives someone who only watches the time to see the last move. */
    default void pause() throws InterruptedException {}

    /** Leaves the terminal as it was found. */
    void close();
}
