package tictactoe.features.live.frame;

import org.jspecify.annotations.Nullable;
import tictactoe.features.live.screen.Marker;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;
import tictactoe.rules.Mark;

/** What there is to show in one cell, whatever the board's size and style. */
public record CellContent(
        Cell cell,
        @Nullable Mark mark,
        Emphasis emphasis,
        @Nullable Marker marker,
        boolean cursor) {
    /** Why a mark stands out, and the brackets that say so without colour. */
    public enum Emphasis {
        NONE(" ", " "),
        LAST_MOVE("(", ")"),
        WINNING_LINE("[", "]");

        final String left;
        final String right;

        Emphasis(String left, String right) {
            this.left = left;
            this.right = right;
        }

        public String around(String text) {
            return left + text + right;
        }
    }

    public static CellContent of(Scene scene, Cell cell) {
        Game game = scene.game();
        Marker marker = scene.markers().get(cell);
        if (marker == null && !game.isOver() && game.board().forbidden(cell).isPresent()) {
            marker = Marker.Symbol.FORBIDDEN;
        }
        Emphasis emphasis = Emphasis.NONE;
        if (game.board().winningCells().contains(cell)) {
            emphasis = Emphasis.WINNING_LINE;
        } else if (cell.equals(game.lastMove().orElse(null))) {
            emphasis = Emphasis.LAST_MOVE;
        }
        boolean cursor = scene.screen().hasCursor() && cell.equals(scene.cursor());
        return new CellContent(cell, game.board().at(cell), emphasis, marker, cursor);
    }
}
