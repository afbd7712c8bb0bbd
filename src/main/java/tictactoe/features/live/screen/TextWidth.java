package tictactoe.features.live.screen;

import org.jline.utils.AttributedString;

/** Measures text in a terminal's columns, of which a Chinese character takes two. */
public final class TextWidth {
    private TextWidth() {}

    public static int of(String text) {
        return new AttributedString(text).columnLength();
    }
}
