package tictactoe.features.live.frame;

import java.util.Map;
import tictactoe.features.live.screen.Screen;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;

/** What a {@link RulePresenter} implements if its rule has more to show on the live board than the marks. */
public interface RulePainter {
    /**
     * A board that has been painted with its marks, and gets its markers and the cursor next.
     *
     * @param places where each visible cell is
     */
    record Canvas(Frame frame, BoardScale scale, BoardStyle style, Scene scene, Map<Cell, Area> places) {}

    RulePainter NONE = new RulePainter() {};

    static RulePainter of(Screen screen) {
        return screen.presenter() instanceof RulePainter painter ? painter : NONE;
    }

    default void paint(Canvas canvas) {}

    /** The cell that is meant by pointing at one, with the cursor or a click. */
    default Cell pointedAt(Board board, Cell cell) {
        return cell;
    }

    /** Where the cursor goes in a new position. */
    default Cell cursorIn(Board board, Cell cursor) {
        return pointedAt(board, cursor);
    }
}
