package tictactoe.ui;

import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tictactoe.text.LineSource;
import tictactoe.text.Messages;
import tictactoe.text.Output;

/** Reads standard input without JLine: a pipe, a file, or a terminal that can only print lines. */
public final class StreamKeyboard implements Keyboard {
    private static final int ECHO_OF_LONG_LINE = 40;

    private final LineSource lines;
    private final Output output;
    private final boolean terminal;

    public StreamKeyboard(InputStream input, Output output, boolean terminal) {
        this.lines = new LineSource(input);
        this.output = output;
        this.terminal = terminal;
    }

    @Override
    public boolean isTerminal() {
        return terminal;
    }

    /** A terminal echoes by itself. Elsewhere the echo makes a transcript read like the game. */
    @Override
    public Optional<String> readLine(String prompt, Function<String, List<String>> completer) {
        output.print(prompt);
        String line = lines.next();
        if (line == null) {
            output.line("");
            return Optional.empty();
        }
        if (!terminal) {
            output.line(Messages.harmless(
                    LineSource.isTooLong(line) ? line.substring(0, ECHO_OF_LONG_LINE) + "..." : line));
        }
        return Optional.of(line);
    }
}
