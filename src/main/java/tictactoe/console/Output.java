package tictactoe.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Lines of UTF-8 whatever the locale. Unlike {@code System.out}, it fails when nobody reads it any more. */
public final class Output {
    private final Writer writer;

    public Output(OutputStream stream) {
        writer = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
    }

    /** Prints the text and a line feed, and flushes. */
    public void line(String text) {
        print(text + "\n");
    }

    /**
     * Prints the text as it is, and flushes.
     *
     * @throws UncheckedIOException if the output is closed or full
     */
    public void print(String text) {
        try {
            writer.write(text);
            writer.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
