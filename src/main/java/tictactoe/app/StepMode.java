package tictactoe.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tictactoe.format.TypedText;
import tictactoe.game.Round;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.ui.Input;
import tictactoe.ui.Marker;
import tictactoe.ui.Screen;
import tictactoe.ui.Shortcut;

/** A mode of the live board in which the arrows step, and Enter or Esc goes back to the mode below. */
public abstract class StepMode implements Mode {
    protected final Session session;
    private final Mode below;
    private final String name;
    private final String[] footer;

    /** Takes the key of its name in the {@code panel} bundle, and the commands for its footer. */
    protected StepMode(Session session, String name, String... footer) {
        this.name = name;
        this.footer = footer.clone();
        this.session = session;
        this.below = session.mode();
    }

    /** Takes an arrow, Home or End. */
    protected abstract void step(Input.Key key);

    @Override
    public Round round() {
        return below.round();
    }

    /** The screen below with another board on it, which is step {@code number} of {@code count}. */
    protected Screen screen(Game shown, Map<Cell, Marker> markers, List<String> caption, int number, int count) {
        Screens screens = new Screens(session);
        List<Shortcut> keys = new ArrayList<>(List.of(
                new Shortcut(Input.Key.LEFT, screens.text("previous")),
                new Shortcut(Input.Key.RIGHT, screens.text("next")),
                new Shortcut(Input.Key.ENTER, screens.text("back"))));
        keys.addAll(screens.commands(footer));
        Stream.of(Input.Key.UP, Input.Key.DOWN, Input.Key.HOME, Input.Key.END, Input.Key.ESCAPE)
                .forEach(key -> keys.add(new Shortcut(key, "")));
        Screen game = below.screen();
        return game.showing(shown, markers, caption)
                .withPanel(game.panel().withStatus(screens.text(name, number, count)))
                .asking(session.messages("game").get("prompt.step", number, count), keys);
    }

    /** A lone "q" leaves this mode, as it does a pager, and not the game. */
    @Override
    public boolean handle(Input input) {
        boolean leaves = input instanceof Input.Line line
                ? List.of("", "q").contains(TypedText.fold(line.text()))
                : input == Input.Key.ENTER || input == Input.Key.ESCAPE;
        if (leaves) {
            leave();
        } else if (input instanceof Input.Key key) {
            step(key);
        }
        return leaves;
    }

    protected void leave() {
        session.pop();
    }

    /** Where a key leads in a list of {@code count} steps. */
    protected static int moved(int index, Input.Key key, int count) {
        return switch (key) {
            case HOME -> 0;
            case END -> count - 1;
            case LEFT, UP -> Math.max(0, index - 1);
            default -> Math.min(count - 1, index + 1);
        };
    }
}
