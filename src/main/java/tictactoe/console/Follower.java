package tictactoe.console;

import java.util.List;
import tictactoe.console.view.Item;
import tictactoe.session.Event;

/** A feature that keeps up with the game, such as a file that is saved after every move. */
public interface Follower {
    /** Called after every turn of the loop, also one in which nothing happened. Returns what to show. */
    List<Item> follow(List<Event> events);
}
