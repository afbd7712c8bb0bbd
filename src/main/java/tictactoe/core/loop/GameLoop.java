package tictactoe.core.loop;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * The whole game: show every terminal where it stands, wait for the next event, and let it happen. A typed line, a
 * finished search and a signal are all events in one queue, so only the thread that runs this changes a round.
 */
public final class GameLoop {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();

    /** Any thread may call this. An exception that the event throws ends the run. */
    public void post(Runnable event) {
        events.add(event);
    }

    /** Runs until the host leaves. */
    public void run(Table table) throws InterruptedException {
        table.announceChanges();
        while (table.isOpen()) {
            table.sessions().forEach(Session::refresh);
            events.take().run();
            table.announceChanges();
        }
    }
}
