package tictactoe.console;

import java.util.List;
import java.util.stream.Stream;
import tictactoe.console.view.Item;
import tictactoe.session.Action;

/** What a player, a command or the computer answers: actions for the session, and what to show after them. */
public record Reply(List<Action> actions, List<Item> items) {
    public static final Reply NOTHING = show(List.of());

    public static Reply act(Action action) {
        return new Reply(List.of(action), List.of());
    }

    public static Reply say(String text) {
        return show(List.of(new Item.Line(text)));
    }

    public static Reply show(List<Item> items) {
        return new Reply(List.of(), items);
    }

    public Reply andSay(List<String> texts) {
        return new Reply(
                actions,
                Stream.concat(items.stream(), Item.lines(texts).stream()).toList());
    }
}
