package tictactoe.core.loop;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import tictactoe.core.board.CellLabel;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** Something to tell the player once, and the styles that tell it. */
public record Message(Content content, Set<Style> styles) {
    public sealed interface Content {}

    /**
     * One paragraph or several, with line feeds between them.
     *
     * @param whole whether it is a table or the like, which a live view shows in one piece, over the board if need be
     */
    public record Text(String text, boolean whole) implements Content {}

    /** Plain output draws this board. A live view puts the labels on its own. */
    public record Diagram(Game game, Map<Cell, ? extends CellLabel> labels) implements Content {}

    public static Message text(String text) {
        return new Message(new Text(text, false), EnumSet.allOf(Style.class));
    }

    /** A text that is shown {@link Text#whole}. */
    public static Message page(String text) {
        return new Message(new Text(text, true), EnumSet.allOf(Style.class));
    }

    public static Message diagram(Game game, Map<Cell, ? extends CellLabel> labels) {
        return new Message(new Diagram(game, labels), EnumSet.allOf(Style.class));
    }

    public Message only(Style style) {
        return new Message(content, EnumSet.of(style));
    }

    public Message except(Style style) {
        return new Message(content, EnumSet.complementOf(EnumSet.of(style)));
    }
}
