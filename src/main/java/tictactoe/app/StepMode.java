package tictactoe.app;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import tictactoe.format.TypedText;
import tictactoe.game.Round;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.ui.Input;
import tictactoe.ui.Screen;

/** A mode of the live board in which the arrows step, and Enter or Esc goes back to the mode below. */
public abstract class StepMode implements Mode {
    protected final Session session;
    private final Mode below;

    protected StepMode(Session session) {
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
    protected Screen screen(Game shown, Map<Cell, String> markers, List<String> caption, int number, int count) {
        return below.screen()
                .showing(shown, markers, caption)
                .asking(session.messages("game").get("prompt.step", number, count), EnumSet.allOf(Input.Key.class));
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
