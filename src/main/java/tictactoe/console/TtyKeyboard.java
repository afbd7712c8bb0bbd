package tictactoe.console;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads lines with editing and history, under output that scrolls. */
final class TtyKeyboard implements Keyboard, Tty.Painter {
    private final Tty tty;
    /** Null between two lines, when there is nothing to redraw. */
    private @Nullable String prompt;

    TtyKeyboard(Tty tty) {
        this.tty = tty;
        tty.take(this, false);
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public String readLine(String asking) {
        synchronized (tty) {
            prompt = asking;
            tty.repaint();
        }
        for (Key key = tty.editor().readKey();
                key != Key.ENTER;
                key = tty.editor().readKey()) {
            synchronized (tty) {
                tty.edit(key);
                tty.repaint();
            }
        }
        synchronized (tty) {
            prompt = null;
            tty.screen().release();
            return tty.editor().takeLine();
        }
    }

    @Override
    public void paint() {
        if (prompt != null) {
            PromptLine line = tty.editor().promptLine(prompt, tty.screen().width());
            tty.screen().paint(List.of(line.text()), line.cursorColumn());
        }
    }

    @Override
    public void paintLast() {}

    @Override
    public void close() {
        tty.handBack();
    }
}
