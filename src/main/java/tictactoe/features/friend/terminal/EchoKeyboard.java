package tictactoe.features.friend.terminal;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import tictactoe.core.loop.Session;
import tictactoe.core.terminal.Keyboard;
import tictactoe.core.text.LineSource;
import tictactoe.core.text.Output;
import tictactoe.features.live.screen.TextWidth;

/**
 * Reads lines from a remote terminal that cannot redraw. The client sends raw keys, and JLine echoes none on such a
 * terminal, so this echoes and erases as a terminal's driver would.
 */
final class EchoKeyboard implements Keyboard {
    private static final int CTRL_C = 3;
    private static final int CTRL_D = 4;
    private static final int CTRL_U = 21;
    private static final int DELETE = 127;

    private final Reader keys;
    private final Output output;
    private final StringBuilder typed = new StringBuilder();
    private String prompt = "";
    private boolean prompting;
    private boolean afterReturn;

    EchoKeyboard(Reader keys, Output output) {
        this.keys = keys;
        this.output = output;
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    /** A half-typed line is printed again under the new ones. */
    @Override
    public synchronized void show(String lines, Session session) {
        String before = prompt;
        prompt = session.mode().prompt();
        if (!prompting) {
            output.print(lines);
        } else if (!lines.isEmpty() || !prompt.equals(before)) {
            output.print("\n" + lines + prompt + typed);
        }
    }

    @Override
    public Optional<String> nextLine() {
        startLine();
        try {
            for (int key = keys.read(); !endsInput(key); key = keys.read()) {
                boolean completesCrLf = afterReturn && key == '\n';
                afterReturn = key == '\r';
                if (key != '\r' && key != '\n') {
                    edit(key);
                } else if (!completesCrLf) {
                    return Optional.of(endLine());
                }
            }
        } catch (IOException closed) {
            // The input has ended.
        }
        endLine();
        return Optional.empty();
    }

    private synchronized boolean endsInput(int key) {
        return key < 0 || key == CTRL_C || (key == CTRL_D && typed.isEmpty());
    }

    private synchronized void startLine() {
        prompting = true;
        typed.setLength(0);
        output.print(prompt);
    }

    private synchronized String endLine() {
        prompting = false;
        output.line("");
        return typed.toString();
    }

    private synchronized void edit(int key) {
        if (key == '\b' || key == DELETE || key == CTRL_U) {
            int kept = key == CTRL_U || typed.isEmpty() ? 0 : typed.offsetByCodePoints(typed.length(), -1);
            output.print("\b \b".repeat(TextWidth.of(typed.substring(kept))));
            typed.setLength(kept);
        } else if (!Character.isISOControl(key) && typed.length() <= LineSource.MAX_LENGTH) {
            typed.append((char) key);
            output.print(String.valueOf((char) key));
        }
    }
}
