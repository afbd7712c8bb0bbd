package tictactoe.console;

import org.jline.utils.AttributedString;

/** The prompt and what has been typed after it, as one line that scrolls sideways when it is too long. */
record PromptLine(AttributedString text, int cursorColumn) {
    static PromptLine of(String prompt, String beforeCursor, String afterCursor, int width) {
        String head = prompt + Messages.harmless(beforeCursor);
        int cursor = new AttributedString(head).columnLength();
        int hidden = Math.max(0, cursor - width + 1);
        AttributedString shown = new AttributedString(head + Messages.harmless(afterCursor))
                .columnSubSequence(hidden, hidden + width - 1);
        return new PromptLine(shown, Math.min(cursor - hidden, shown.columnLength()));
    }
}
