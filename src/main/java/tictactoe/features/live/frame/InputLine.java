package tictactoe.features.live.frame;

import org.jline.utils.AttributedStyle;
import tictactoe.core.text.Output;
import tictactoe.features.live.screen.TextWidth;

/**
 * The prompt and what is typed after it, on either side of the caret.
 *
 * @param busy whether it holds the status of a search, during which no shortcut works
 */
public record InputLine(String prompt, String beforeCaret, String afterCaret, boolean busy) {
    /** A line that is too long moves left, so that the caret stays in the window. */
    void paint(Frame frame, Area area) {
        int length = TextWidth.of(Output.sanitize(prompt + beforeCaret));
        int start = busy ? area.x() : Math.min(area.x(), area.right() - 1 - length);
        int typed = frame.write(start, area.y(), prompt, AttributedStyle.BOLD);
        int caret = frame.write(typed, area.y(), beforeCaret, AttributedStyle.DEFAULT);
        frame.write(caret, area.y(), afterCaret, AttributedStyle.DEFAULT);
        frame.placeCaret(Math.min(caret, area.right() - 1), area.y());
    }
}
