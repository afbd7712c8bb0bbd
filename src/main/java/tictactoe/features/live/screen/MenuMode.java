package tictactoe.features.live.screen;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import tictactoe.core.loop.Command;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Message;
import tictactoe.core.loop.Session;
import tictactoe.core.loop.Style;
import tictactoe.core.text.NumberParser;
import tictactoe.core.text.Output;
import tictactoe.core.text.TypedText;

/** A list over another mode. A number chooses an item, and any other line leaves the list and is read as usual. */
public final class MenuMode extends Overlay {
    public record Item(String label, Command.Action action) {}

    private final Screen.Menu menu;
    private final List<Item> items;

    private MenuMode(Session session, String title, List<Item> items, int selected) {
        super(session);
        this.items = items;
        this.menu = new Screen.Menu(title, items.stream().map(Item::label).toList(), Math.max(0, selected));
    }

    /** The list closes before an item's action runs. It gets a last item, as does Esc, that runs {@code back}. */
    public static void open(Session session, String title, List<Item> items, int selected, Command.Action back) {
        Item last = new Item(session.text("menu.back"), back);
        MenuMode mode = new MenuMode(
                session, title, Stream.concat(items.stream(), Stream.of(last)).toList(), selected);
        session.push(mode);
        mode.printList();
    }

    /** For plain output. */
    private void printList() {
        StringJoiner lines = new StringJoiner("\n").add(Output.sanitize(menu.title()));
        for (int index = 0; index < items.size(); index++) {
            lines.add(
                    "  " + (index + 1) + ". " + Output.sanitize(items.get(index).label()));
        }
        session.show(Message.text(lines.toString()).except(Style.LIVE));
    }

    @Override
    public Screen screen() {
        Shortcut back = new Shortcut(Input.Key.ESCAPE, session.text("live.back"));
        return screenBelow()
                .showing(game(), Map.of(), List.of())
                .asking(session.text("menu.prompt", items.size()), List.of(back))
                .withMenu(menu);
    }

    @Override
    public boolean handle(Input input) {
        String typed = input instanceof Input.Line line ? line.text() : "";
        String text = TypedText.normalize(typed).replaceFirst("\\.$", "");
        Optional<Integer> number =
                List.of("", "q").contains(text) ? Optional.of(items.size()) : NumberParser.parse(text);
        if (number.isPresent() && (number.get() < 1 || number.get() > items.size())) {
            session.say(session.view().style() == Style.LIVE ? "menu.which.live" : "menu.which", items.size());
            printList();
        } else {
            session.pop();
            number.ifPresentOrElse(
                    chosen -> session.attempt(items.get(chosen - 1).action()), () -> session.enter(typed));
        }
        return true;
    }
}
