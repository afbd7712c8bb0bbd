package tictactoe.features.live.frame;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.utils.AttributedStyle;

/**
 * The styles that a terminal with this many colours can show. A colour always comes with its own background, so that
 * it looks the same on a dark and on a light theme.
 *
 * @param narrowGlyphs whether circles, blocks and box drawing are known to be one column wide
 */
public record Palette(int colours, boolean narrowGlyphs) {
    /** A grey that reads on both black and white. */
    private static final int MID_GREY = 244;

    /** For ASCII alone. */
    public Palette(int colours) {
        this(colours, false);
    }

    /**
     * For a terminal with these environment variables, which need not be this process's. Many East Asian terminals give
     * circles and box drawing two columns.
     */
    public static Palette of(int colours, Map<String, String> environment) {
        String locale = Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                .map(name -> environment.getOrDefault(name, "").toLowerCase(Locale.ROOT))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("");
        return new Palette(
                environment.getOrDefault("NO_COLOR", "").isEmpty() ? colours : 0,
                locale.matches(".*utf-?8.*") && !locale.matches("(zh|ja|ko|cmn|yue|lzh|hak|nan)[_.].*"));
    }

    public boolean hasColour() {
        return colours >= 8;
    }

    /** Whether there are shades enough for a background alone to mark a cell. */
    public boolean hasShades() {
        return colours >= 256;
    }

    /** Whether to draw with more than ASCII. A terminal with few colours, such as Linux's console, has few glyphs too. */
    public boolean hasGlyphs() {
        return narrowGlyphs && hasShades();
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
