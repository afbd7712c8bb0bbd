package tictactoe.console.puzzles;

import java.util.List;
import java.util.function.IntConsumer;
import tictactoe.console.Follower;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.session.Event;

/** The door to the puzzles. */
public final class Puzzles implements Follower {
    /** The consumer is told the N of each "win in N" that is solved. */
    public Puzzles(Table table, IntConsumer solved) {}

    public Reply set(String argument) {
        return Reply.NOTHING;
    }

    @Override
    public List<Item> follow(List<Event> events) {
        return List.of();
    }
}
