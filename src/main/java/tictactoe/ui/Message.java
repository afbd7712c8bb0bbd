package tictactoe.ui;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import tictactoe.rules.Cell;
import tictactoe.rules.Game;

/** Something to tell the player once, and the styles that tell it. */
public record Message(Content content, Set<Style> styles) {
    public sealed interface Content {}

    /** One paragraph or several, with line feeds between them. */
    public record Text(String text) implements Content {}

    /**
     * Plain output draws this board. The live board puts the markers on its own.
     *
     * @param markers three characters to draw in a cell
     */
    public record Diagram(Game game, Map<Cell, String> markers) implements Content {}

    public static Message text(String text) {
        return new Message(new Text(text), EnumSet.allOf(Style.class));
    }

    public static Message diagram(Game game, Map<Cell, String> markers) {
        return new Message(new Diagram(game, markers), EnumSet.allOf(Style.class));
    }

    public Message only(Style style) {
        return new Message(content, EnumSet.of(style));
    }

    public Message except(Style style) {
        return new Message(content, EnumSet.complementOf(EnumSet.of(style)));
    }
}
