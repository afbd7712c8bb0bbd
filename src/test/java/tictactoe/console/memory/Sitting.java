package tictactoe.console.memory;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tictactoe.console.Reply;
import tictactoe.console.Table;
import tictactoe.console.view.Item;
import tictactoe.console.view.View;
import tictactoe.engine.Level;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Rules;
import tictactoe.session.Action;
import tictactoe.session.Round;
import tictactoe.session.Seating;
import tictactoe.session.Session;
import tictactoe.storage.Saves;
import tictactoe.storage.state.StateFolder;
import tictactoe.text.Language;

/** One run in a terminal, in which the test makes the computer's moves too, and answers no to every question. */
final class Sitting {
    static final Round CLASSIC = new Round(Game.start(Rules.of(3, 3)), 7, 1, Level.EASY, Seating.YOU_X);

    final Table table;
    final Memory memory;

    /** Every line so far. */
    final List<String> said = new ArrayList<>();

    Sitting(Path folder) {
        this(folder, CLASSIC);
    }

    Sitting(Path folder, Round first) {
        View view = (View) Proxy.newProxyInstance(
                View.class.getClassLoader(),
                new Class<?>[] {View.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "isTerminal" -> true;
                    case "style" -> View.Style.WORDS;
                    case "readAnswer" -> "no";
                    default -> null;
                });
        table = new Table(new Session(first), view, Language.EN);
        memory = new Memory(table, new Saves(Language.EN), new StateFolder(folder.toFile()));
        hear(memory.follow(table.session().introduce()));
    }

    /** Moves such as "11 22", a turn each. Those joined by a plus come in one turn, as a pasted list does. */
    Sitting play(String moves) {
        for (String turn : moves.split(" ", -1)) {
            List<Action> actions = Stream.of(turn.split("\\+"))
                    .<Action>map(cell -> new Action.Play(new Cell(cell.charAt(0) - '0', cell.charAt(1) - '0')))
                    .toList();
            turn(new Reply(actions, List.of()));
        }
        return this;
    }

    Sitting act(Action action) {
        turn(Reply.act(action));
        return this;
    }

    Sitting hint() {
        memory.noteAid();
        turn(Reply.NOTHING);
        return this;
    }

    Sitting resume() {
        turn(memory.resume());
        return this;
    }

    List<String> record() {
        return turn(memory.record());
    }

    String moves() {
        return String.join(
                " ",
                table.game().moves().stream()
                        .map(cell -> "" + cell.row() + cell.column())
                        .toList());
    }

    private List<String> turn(Reply reply) {
        int before = said.size();
        hear(reply.items());
        hear(memory.follow(table.session().apply(reply.actions())));
        return List.copyOf(said.subList(before, said.size()));
    }

    private void hear(List<Item> items) {
        items.forEach(item -> said.add(((Item.Line) item).text()));
    }
}
