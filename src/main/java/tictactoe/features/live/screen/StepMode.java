package tictactoe.features.live.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tictactoe.core.loop.Input;
import tictactoe.core.loop.Session;
import tictactoe.core.text.TypedText;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** A mode of the live board in which the arrows step, and Enter or Esc goes back to the mode below. */
public abstract class StepMode extends Overlay {
    private final String name;
    private final String[] footer;

    /** Takes the key of its name, and the commands for its footer. */
    protected StepMode(Session session, String name, String... footer) {
        super(session);
        this.name = name;
        this.footer = footer.clone();
    }

    /** Takes an arrow, Home or End. */
    protected abstract void step(Input.Key key);

    /** The screen below with another board on it, which is step {@code number} of {@code count}. */
    protected Screen screen(Game shown, Map<Cell, Marker> markers, List<String> caption, int number, int count) {
        Screens screens = new Screens(session);
        List<Shortcut> keys = new ArrayList<>(List.of(
                new Shortcut(Input.Key.LEFT, session.text("live.previous")),
                new Shortcut(Input.Key.RIGHT, session.text("live.next")),
                new Shortcut(Input.Key.ENTER, session.text("live.back"))));
        keys.addAll(screens.commands(footer));
        Stream.of(Input.Key.UP, Input.Key.DOWN, Input.Key.HOME, Input.Key.END, Input.Key.ESCAPE)
                .forEach(key -> keys.add(new Shortcut(key, "")));
        Screen game = screenBelow();
        return game.showing(shown, markers, caption)
                .withPanel(game.panel().withStatus(session.text(name, number, count)))
                .asking(session.text("live.prompt.step", number, count), keys);
    }

    /** A lone "q" leaves this mode, as it does a pager, and not the game. */
    @Override
    public boolean handle(Input input) {
        boolean leaves = input instanceof Input.Line line
                ? List.of("", "q").contains(TypedText.normalize(line.text()))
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
