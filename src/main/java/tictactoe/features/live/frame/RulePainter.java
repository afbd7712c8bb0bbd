package tictactoe.features.live.frame;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tictactoe.core.board.RulePresenter;
import tictactoe.core.loop.Input;
import tictactoe.features.live.screen.Screen;
import tictactoe.rules.Board;
import tictactoe.rules.Cell;
import tictactoe.rules.Rules;

/** What a {@link RulePresenter} implements if its rule has a look of its own on the live board. */
public interface RulePainter {
    /**
     * A board that is being painted.
     *
     * @param cells what the visible cells fill
     * @param places where each visible cell is
     */
    record Canvas(Frame frame, BoardStyle style, Scene scene, Area cells, Map<Cell, Area> places) {
        /** A click in the area plays what pointing at the cell means. */
        public void pointAt(Area area, Cell cell) {
            if (scene.screen().acceptsCells()) {
                Cell meant = of(scene.screen()).pointedAt(scene.game().board(), cell);
                frame.onClick(area, new Input.Line(scene.screen().notation().write(meant, scene.rules())));
            }
        }
    }

    /** On a larger board the lines between the cells make diagonals hard to see. */
    int LARGEST_RULED = 9;

    RulePainter NONE = new RulePainter() {};

    static RulePainter of(Screen screen) {
        return screen.presenter() instanceof RulePainter painter ? painter : NONE;
    }

    /** The looks that suit a board, the largest first. The last one scrolls where none fits. */
    default List<BoardStyle> styles(Palette palette, Rules rules) {
        List<BoardStyle> stones = StoneBoard.sizes(palette, rules);
        return rules.longerSide() > LARGEST_RULED
                ? stones
                : Stream.concat(RuledBoard.sizes(palette, 0).stream(), Stream.of(stones.get(stones.size() - 1)))
                        .toList();
    }

    /** Comes after the marks, and before the markers and the cursor. */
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
