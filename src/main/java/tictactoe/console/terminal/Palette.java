package tictactoe.console.terminal;

import static java.util.Objects.requireNonNullElse;

import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;
import tictactoe.console.view.BoardText;
import tictactoe.rules.Cell;

/** How the live board marks its cells. Colour only repeats what the characters say. */
record Palette(int colours) {
    private static final String FORBIDDEN = " # ";

    /** Each has one of the eight basic colours, and one of 256 that reads on both white and black. */
    private enum Ink {
        CROSS(AttributedStyle.RED, 167),
        NOUGHT(AttributedStyle.CYAN, 32),
        LAST_MOVE(AttributedStyle.MAGENTA, 165),
        WINNING_LINE(AttributedStyle.GREEN, 28),
        SIGN(AttributedStyle.YELLOW, 136);

        final int basic;
        final int fine;

        Ink(int basic, int fine) {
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
        String text = board.cell(scene.game(), scene.signs(), cell);
        if (!scene.signs().containsKey(cell)
                && !scene.game().isOver()
                && scene.game().board().forbidden(cell).isPresent()) {
            text = FORBIDDEN;
        }
        Ink ink = inkOf(text.strip());
        AttributedStyle style = ink == null || colours < 8
                ? AttributedStyle.DEFAULT
                : AttributedStyle.BOLD.foreground(colours >= 256 ? ink.fine : ink.basic);
        if (cell.equals(scene.cursor())) {
            style = style.inverse();
            text = text.startsWith(" ") && text.endsWith(" ") ? "<" + text.charAt(1) + ">" : text;
        }
        return style.equals(AttributedStyle.DEFAULT) ? text : new AttributedString(text, style).toAnsi();
    }

    private static @Nullable Ink inkOf(String text) {
        return switch (text.isEmpty() ? '.' : text.charAt(0)) {
            case '.' -> null;
            case '[' -> Ink.WINNING_LINE;
            case '(' -> Ink.LAST_MOVE;
            case 'X' -> Ink.CROSS;
            case 'O' -> Ink.NOUGHT;
            default -> Ink.SIGN;
        };
    }
}
