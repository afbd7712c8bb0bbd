package tictactoe.console.coaching;

import java.util.List;
import tictactoe.console.Follower;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.session.Event;

/** The door to the coach. */
public final class Coaching implements Follower {
    private final Table table;

    public Coaching(Table table) {
        this.table = table;
    }

    public Reply hint() {
        return new Commentator(table).hint();
    }

    public Reply review() {
        return new Commentator(table).review();
    }

    public Reply analyse() {
        return Reply.NOTHING;
    }

    public Reply threats() {
        return Reply.NOTHING;
    }

    public Reply retry(String argument) {
        return Reply.NOTHING;
    }

    @Override
    public List<Item> follow(List<Event> events) {
        return List.of();
    }
}
