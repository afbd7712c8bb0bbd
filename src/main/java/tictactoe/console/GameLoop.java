package tictactoe.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.console.input.Command;
import tictactoe.console.input.Request;
import tictactoe.console.input.RequestParser;
import tictactoe.console.view.InputEnded;
import tictactoe.console.view.Item;
import tictactoe.rules.Game;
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
            return play(move);
        }
        if (request instanceof Request.Again) {
            return commands.apply(new Request.Order(table.session().isPractice() ? Command.PUZZLE : Command.NEW, ""));
        }
        if (request instanceof Request.Order order) {
            return commands.apply(order);
        }
        return request instanceof Request.Unclear unclear ? Reply.say(unclear.answer()) : Reply.NOTHING;
    }

    private Reply play(Request.Move move) {
        if (move.cells().size() > 1 && table.session().isPractice()) {
            return Reply.say(table.messages().get("moves.one_at_a_time"));
        }
        List<Action> moves = move.cells().stream().<Action>map(Action.Play::new).toList();
        Optional<Game> branch = table.view().branch();
        Reply reply = branch.isEmpty() ? new Reply(moves, List.of()) : new Branch(table, branch.get()).play(moves);
        return move.lettered() ? reply.andSay(table.letterNote().afterALetterMove()) : reply;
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
