package tictactoe.app.menu;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.app.Mode;
import tictactoe.app.Screens;
import tictactoe.app.Session;
import tictactoe.format.NumberText;
import tictactoe.format.TypedText;
import tictactoe.game.Round;
import tictactoe.rules.Game;
import tictactoe.ui.Input;
import tictactoe.ui.Menu;
import tictactoe.ui.Screen;
import tictactoe.ui.Shortcut;

/** A list over another mode. A number chooses an item, and any other line leaves the list and is read as usual. */
public final class MenuMode implements Mode {
    public record Item(String label, Runnable action) {}

    private final Session session;
    private final Mode below;
    private final Menu menu;
    private final List<Item> items;

    private MenuMode(Session session, String title, List<Item> items, int selected) {
        this.session = session;
        this.below = session.mode();
        this.items = items;
        this.menu = new Menu(title, items.stream().map(Item::label).toList(), Math.max(0, selected));
    }

    /** The list closes before an item's action runs. It gets a last item, as does Esc, that runs {@code back}. */
    public static void open(Session session, String title, List<Item> items, int selected, Runnable back) {
        Item last = new Item(session.messages("menu").get("back"), back);
        session.push(new MenuMode(
                session, title, Stream.concat(items.stream(), Stream.of(last)).toList(), selected));
    }

    @Override
    public Round round() {
        return below.round();
    }

    @Override
    public Game game() {
        return below.game();
    }

    @Override
    public Screen screen() {
        Shortcut back = new Shortcut(Input.Key.ESCAPE, new Screens(session).text("back"));
        return below.screen()
                .showing(game(), Map.of(), List.of())
                .asking(session.messages("menu").get("prompt", items.size()), List.of(back))
                .withMenu(menu);
    }

    @Override
    public boolean handle(Input input) {
        String typed = input instanceof Input.Line line ? line.text() : "";
        String text = TypedText.fold(typed).replaceFirst("\\.$", "");
        Optional<Integer> number = List.of("", "q").contains(text) ? Optional.of(items.size()) : NumberText.parse(text);
        if (number.isPresent() && (number.get() < 1 || number.get() > items.size())) {
            session.say(session.messages("menu").get("which", items.size()));
        } else {
            session.pop();
            number.ifPresentOrElse(chosen -> items.get(chosen - 1).action().run(), () -> session.enter(typed));
        }
        return true;
    }
}
