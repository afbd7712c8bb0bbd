package tictactoe.console.memory;

import java.util.List;
import tictactoe.console.Follower;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.session.Event;
import tictactoe.storage.Saves;

/** The door to what is kept between runs. */
public final class Memory implements Follower {
    public Memory(Table table, Saves saves) {}

    public Reply resume() {
        return Reply.NOTHING;
    }

    public Reply record() {
        return Reply.NOTHING;
    }

    /** The player has asked the coach about the current game. */
    public void noteAid() {}

    /** The player has solved a "win in N". */
    public void notePuzzle(int moves) {}

    @Override
    public List<Item> follow(List<Event> events) {
        return List.of();
    }
}
