package tictactoe.console;

import java.util.List;

/** Reads lines with editing and history, under output that scrolls. */
final class TtyKeyboard implements Keyboard {
    private final Tty tty;
    private final LineEditor editor;

    TtyKeyboard(Tty tty) {
        this.tty = tty;
        this.editor = new LineEditor(tty.terminal());
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public String readLine(String prompt) {
        paint(prompt);
        for (Key key = editor.readKey(); key != Key.ENTER; key = editor.readKey()) {
            editor.edit(key);
            paint(prompt);
        }
        synchronized (tty) {
            tty.screen().release();
        }
        return editor.takeLine();
    }

    private void paint(String prompt) {
        synchronized (tty) {
            PromptLine line = editor.promptLine(prompt, tty.screen().width());
            tty.screen().paint(List.of(line.text()), line.cursorColumn());
        }
    }

    @Override
    public void close() {
        tty.handBack();
    }
}
