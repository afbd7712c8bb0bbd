package tictactoe.core.terminal;

import java.io.InputStream;
import java.util.Optional;
import tictactoe.core.loop.Session;
import tictactoe.core.text.LineSource;
import tictactoe.core.text.Output;

/** Reads a stream without JLine: a pipe, a file, or a terminal that can only print lines. */
public final class StreamKeyboard implements Keyboard {
    private static final int ECHO_OF_LONG_LINE = 40;

    private final LineSource lines;
    private final Output output;
    private final boolean terminal;
    private String prompt = "";
    private boolean prompting;

    public StreamKeyboard(InputStream input, Output output, boolean terminal) {
        this.lines = new LineSource(input);
        this.output = output;
        this.terminal = terminal;
    }

    @Override
    public boolean isTerminal() {
        return terminal;
    }

    @Override
    public synchronized void show(String text, Session session) {
        prompt = session.mode().prompt();
        if (!text.isEmpty()) {
            output.print(prompting ? "\n" + text + prompt : text);
        }
    }

    /** A terminal echoes by itself. Elsewhere the echo makes a transcript read like the game. */
    @Override
    public Optional<String> nextLine() {
        setPrompting(true);
        String line = lines.next();
        setPrompting(false);
        if (line == null) {
            output.line("");
            return Optional.empty();
        }
        if (!terminal) {
            output.line(
                    Output.sanitize(LineSource.isTooLong(line) ? line.substring(0, ECHO_OF_LONG_LINE) + "..." : line));
        }
        return Optional.of(line);
    }

    private synchronized void setPrompting(boolean starts) {
        prompting = starts;
        if (starts) {
            output.print(prompt);
        }
    }
}
