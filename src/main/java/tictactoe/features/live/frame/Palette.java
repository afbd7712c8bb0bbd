package tictactoe.features.live.frame;

import org.jline.utils.AttributedStyle;

/**
 * The styles that a terminal with this many colours can show. A colour always comes with its own background, so that
 * it looks the same on a dark and on a light theme.
 */
public record Palette(int colours) {
    /** A grey that reads on both black and white. */
    private static final int MID_GREY = 244;

    public boolean hasColour() {
        return colours >= 8;
    }

    /** Whether there are shades enough for a background alone to mark a cell. */
    public boolean hasShades() {
        return colours >= 256;
    }

    public AttributedStyle style(Colour text, Colour background) {
        return hasColour()
                ? AttributedStyle.DEFAULT.foreground(index(text)).background(index(background))
                : AttributedStyle.DEFAULT;
    }

    /** Stands out even without colour. */
    public AttributedStyle highlight(Colour text, Colour background) {
        return hasColour() ? style(text, background).bold() : AttributedStyle.INVERSE;
    }

    /** On the terminal's own background. */
    AttributedStyle faint() {
        return hasShades() ? AttributedStyle.DEFAULT.foreground(MID_GREY) : AttributedStyle.DEFAULT;
    }

    private int index(Colour colour) {
        return hasShades() ? colour.of256 : colour.of8;
    }
}
