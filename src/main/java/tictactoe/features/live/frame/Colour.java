package tictactoe.features.live.frame;

import static org.jline.utils.AttributedStyle.BLACK;
import static org.jline.utils.AttributedStyle.BLUE;
import static org.jline.utils.AttributedStyle.CYAN;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.MAGENTA;
import static org.jline.utils.AttributedStyle.RED;
import static org.jline.utils.AttributedStyle.WHITE;
import static org.jline.utils.AttributedStyle.YELLOW;

/** Each is one of a terminal's 256 colours, or else one of the basic eight. */
public enum Colour {
    CARD(236, BLACK),
    CARD_RAISED(240, BLACK),
    UNDER_CURSOR(238, BLACK),
    OPEN_BOARD(23, BLUE),
    CARD_LINES(245, WHITE),
    TEXT(254, WHITE),
    FAINT_TEXT(247, WHITE),
    CROSS(203, RED),
    NOUGHT(75, CYAN),
    WOOD(137, YELLOW),
    WOOD_LINES(94, BLACK),
    WOOD_LABELS(235, BLACK),
    SHADOW(244, MAGENTA),
    RACK(26, BLUE),
    HOLE(234, BLACK),
    RED_DISC(196, RED),
    RED_DISC_LETTER(52, BLACK),
    YELLOW_DISC(220, YELLOW),
    YELLOW_DISC_LETTER(94, BLACK),
    BUTTON(239, BLUE),
    DARK(16, BLACK),
    LIGHT(231, WHITE),
    SELECTION(25, BLUE),
    ACCENT(221, YELLOW),
    GOOD(29, GREEN),
    WINNING_LINE(46, GREEN),
    BAD(160, RED),
    NOTE(60, MAGENTA);

    final int of256;
    final int of8;

    Colour(int of256, int of8) {
        this.of256 = of256;
        this.of8 = of8;
    }
}
