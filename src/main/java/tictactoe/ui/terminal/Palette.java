package tictactoe.ui.terminal;

import static java.util.Objects.requireNonNullElse;

import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;
import tictactoe.ui.BoardText;

/** How the live board marks its cells. Colour only repeats what the characters say. */
record Palette(int colours) {
    private static final String FORBIDDEN = " # ";

    /** Each has one of the eight basic colours, and one of 256 that reads on both white and black. */
    private enum Colour {
        CROSS(AttributedStyle.RED, 167),
        NOUGHT(AttributedStyle.CYAN, 32),
        LAST_MOVE(AttributedStyle.MAGENTA, 165),
        WINNING_LINE(AttributedStyle.GREEN, 28),
        MARKER(AttributedStyle.YELLOW, 136);

        final int basic;
        final int fine;

        Colour(int basic, int fine) {
            this.basic = basic;
            this.fine = fine;
        }
    }

    static Palette of(Terminal terminal) {
        boolean wanted = requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
        return new Palette(wanted ? requireNonNullElse(terminal.getNumericCapability(Capability.max_colors), 0) : 0);
    }

    /** A cell's three characters, with ANSI codes around them. */
    String paint(BoardText board, Scene scene, Cell cell) {
        String text = board.cell(scene.game(), scene.markers(), cell);
        if (!scene.markers().containsKey(cell)
                && !scene.game().isOver()
                && scene.game().board().forbidden(cell).isPresent()) {
            text = FORBIDDEN;
        }
        Colour colour = colourOf(text.strip());
        AttributedStyle style = colour == null || colours < 8
                ? AttributedStyle.DEFAULT
                : AttributedStyle.BOLD.foreground(colours >= 256 ? colour.fine : colour.basic);
        if (cell.equals(scene.cursor())) {
            style = style.inverse();
            text = text.startsWith(" ") && text.endsWith(" ") ? "<" + text.charAt(1) + ">" : text;
        }
        return style.equals(AttributedStyle.DEFAULT) ? text : new AttributedString(text, style).toAnsi();
    }

    private static @Nullable Colour colourOf(String text) {
        return switch (text.isEmpty() ? '.' : text.charAt(0)) {
            case '.' -> null;
            case '[' -> Colour.WINNING_LINE;
            case '(' -> Colour.LAST_MOVE;
            case 'X' -> Colour.CROSS;
            case 'O' -> Colour.NOUGHT;
            default -> Colour.MARKER;
        };
    }
}
