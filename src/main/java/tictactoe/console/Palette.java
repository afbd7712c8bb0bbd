package tictactoe.console;

import java.util.Objects;
import org.jline.terminal.Terminal;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;
import tictactoe.rules.Cell;

/** How the live board marks its cells. Colour only repeats what the characters say. */
final class Palette {
    /** Each has one of the eight basic colours, and one of 256 that reads on both white and black. */
    private enum Ink {
        CROSS(1, 167),
        NOUGHT(6, 32),
        LAST_MOVE(5, 165),
        WINNING_LINE(2, 28),
        HINT(3, 136);

        final int basic;
        final int fine;

        Ink(int basic, int fine) {
            this.basic = basic;
            this.fine = fine;
        }
    }

    private final int colours;

    /** Takes the number of colours that may be used. */
    Palette(int colours) {
        this.colours = colours;
    }

    static Palette of(Terminal terminal) {
        boolean wanted =
                Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
        return new Palette(
                wanted ? Objects.requireNonNullElse(terminal.getNumericCapability(Capability.max_colors), 0) : 0);
    }

    /** A cell's three characters, with ANSI codes around them. */
    String paint(BoardText board, Scene scene, Cell cell) {
        String text = cell.equals(scene.pointed()) && scene.game().board().isFree(cell)
                ? " * "
                : board.cell(scene.game(), cell);
        Ink ink = inkOf(text);
        String codes = "";
        if (ink != null && colours >= 8) {
            codes = colours >= 256 ? "\033[1;38;5;" + ink.fine + "m" : "\033[1;3" + ink.basic + "m";
        }
        if (cell.equals(scene.cursor())) {
            codes += "\033[7m";
            text = text.charAt(0) == ' ' ? "<" + text.charAt(1) + ">" : text;
        }
        return codes.isEmpty() ? text : codes + text + "\033[0m";
    }

    private static @Nullable Ink inkOf(String text) {
        return switch (text.strip().isEmpty() ? ' ' : text.strip().charAt(0)) {
            case '[' -> Ink.WINNING_LINE;
            case '(' -> Ink.LAST_MOVE;
            case '*' -> Ink.HINT;
            case 'X' -> Ink.CROSS;
            case 'O' -> Ink.NOUGHT;
            default -> null;
        };
    }
}
