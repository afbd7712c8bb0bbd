package tictactoe.console;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tictactoe.console.input.Request;
import tictactoe.console.input.RequestParser;
import tictactoe.console.view.InputEnded;
import tictactoe.console.view.Item;
import tictactoe.rules.Cell;
import tictactoe.session.Action;
import tictactoe.session.Event;

/** The way of every move: read it or let the computer choose it, have the session judge it, and draw what happened. */
public final class GameLoop {
    private final Table table;
    private final Function<Request.Order, Reply> commands;
    private final List<Follower> followers;
    private final Narrator narrator;

    public GameLoop(Table table, Function<Request.Order, Reply> commands, List<Follower> followers) {
        this.table = table;
        this.commands = commands;
        this.followers = followers;
        this.narrator = new Narrator(table);
    }

    /**
     * Plays until the player quits or the input ends.
     *
     * @param notes what to say once the board is shown
     * @param oneGame whether to stop at the first result instead
     */
    public void run(List<String> notes, boolean oneGame) {
        draw(table.session().introduce(), Item.lines(notes));
        try {
            while (!(oneGame && table.game().isOver())) {
                Reply reply = table.round().computerToMove() ? table.opponent().answer(table) : read();
                List<Event> events = table.session().apply(reply.actions());
                draw(events, reply.items());
            }
        } catch (InputEnded ended) {
            // The player has left.
        }
    }

    private Reply read() {
        Request request = new RequestParser(table.messages(), table.notation())
                .parse(
                        table.view().read(narrator.prompt()),
                        table.view().branch().orElse(table.game()));
        if (request instanceof Request.Move move) {
            return play(move.cells());
        }
        if (request instanceof Request.Order order) {
            return commands.apply(order);
        }
        return request instanceof Request.Unclear unclear ? Reply.say(unclear.answer()) : Reply.NOTHING;
    }

    /** A move that is typed over a slide goes on from that slide's position. */
    private Reply play(List<Cell> cells) {
        List<Action> actions = new ArrayList<>();
        table.view()
                .branch()
                .ifPresent(game -> actions.add(new Action.Load(table.round().with(game))));
        for (Cell cell : cells) {
            actions.add(new Action.Play(cell));
        }
        return new Reply(actions, List.of());
    }

    /** The followers come before the drawing, so that a move on the screen is never missing from a file. */
    private void draw(List<Event> events, List<Item> remarks) {
        List<Item> items = new ArrayList<>(narrator.tell(events));
        items.addAll(remarks);
        for (Follower follower : followers) {
            items.addAll(follower.follow(events));
        }
        table.view().draw(items);
    }
}
