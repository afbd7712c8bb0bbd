package tictactoe.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Where text goes. Unlike {@code System.out}, it fails when nobody reads it any more. */
public record Output(Writer writer) {

    /** UTF-8, whatever the locale. */
    public static Output of(OutputStream stream) {
        return new Output(new OutputStreamWriter(stream, UTF_8));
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

    /** The text without control codes, line breaks or invisible formatting, so that it is safe to print. */
    public static String sanitize(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int character = text.codePointAt(at);
            at += Character.charCount(character);
            switch (Character.getType(character)) {
                case Character.CONTROL, Character.SURROGATE -> safe.append(character == '\t' ? ' ' : '?');
                case Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> safe.append(' ');
                case Character.FORMAT -> {}
                default -> safe.appendCodePoint(character);
            }
        }
        return safe.toString();
    }
}
